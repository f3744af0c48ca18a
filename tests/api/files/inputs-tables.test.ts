import { testInputs } from "./inputs.ts";

testInputs([
  { file: "abc.csv", reading: { nodes: 3 }, route: ["A", "C", 3] },
  { file: "end-marker.txt", options: { skip: "5" }, route: ["Ash", "Cove", 6] },
]);
