#include "formats/dimacs.hpp"
#include "formats/moving_ai.hpp"
#include "random.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include <cstdlib>

using namespace wayfront;
using namespace wayfront::formats;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

namespace {

template <class T> std::string message_of(const Result<T>& result) {
  return result ? "no error" : result.error().message;
}

} // namespace

TEST_CASE("decimals are rounded as strtod rounds them") {
  Random random(1);
  for (int run = 0; run < 2000; ++run) {
    const std::string word = join(random.below(1'000'000), ".", random.below(100'000'000));
    REQUIRE(parse_decimal(word) == std::strtod(word.c_str(), nullptr));
  }
  CHECK(parse_decimal("-0.5") == -0.5);
  CHECK(parse_decimal("9007199254740992") == 9007199254740992.0);
  for (const char* word : {"", "-", "1e3", "1.2.3", "1,5", "9007199254740993", "99999999999999999999"}) {
    CHECK_FALSE(parse_decimal(word));
  }
}

TEST_CASE("an error is a code, values and a place, and its message is made of them") {
  const Error error = read_moving_ai_map("height 2\nwidth 2\nmap\n..\n.{\n").error();
  CHECK(error.code == "map-unknown-letter");
  REQUIRE(error.values.size() == 1);
  CHECK(error.values[0].name == "letter");
  CHECK(std::get<std::string>(error.values[0].value) == "{");
  CHECK(error.place.line == 5);
  CHECK(error.place.cell == std::array<std::uint32_t, 2>{1, 1});
  CHECK_THAT(error.message, StartsWith("Line 5: unknown letter \"{\" at cell (1, 1). In a"));
}

TEST_CASE("a Moving AI map") {
  const std::string header = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n";
  const auto map = read_moving_ai_map(header + ".GS@\r\nOTW.");
  REQUIRE(map);
  CHECK(map->cells == "...####.");
  CHECK_THAT(message_of(read_moving_ai_map(header + "....\n")), ContainsSubstring("ends after 1"));
  CHECK_THAT(message_of(read_moving_ai_map(header + "....\n....\n....\n")), StartsWith("Line 7"));
  CHECK_THAT(message_of(read_moving_ai_map(header + "....\n...\n")),
             StartsWith("Line 6: this row has 3 cells"));
  CHECK_THAT(message_of(read_moving_ai_map(header + "....\n..x.\n")),
             ContainsSubstring("\"x\" at cell (2, 1)"));
  CHECK_THAT(message_of(read_moving_ai_map("type octile\nheight 1000000000\n")), ContainsSubstring("limit"));
  CHECK_THAT(message_of(read_moving_ai_map("type octile\nheight 1\nmap\n.\n")), ContainsSubstring("width W"));
}

TEST_CASE("Moving AI scenarios") {
  const auto rows = read_scenarios("version 1.0\n"
                                   "3\tmaps/my arena.map\t49\t48\t1\t11\t2\t12\t1.41421\n"
                                   "\n"
                                   "0 arena.map 49 48 1 1 2 2 0\n"
                                   "0 arena.map 49 48 1 1 1 1 0\n");
  REQUIRE(rows);
  REQUIRE(rows->size() == 3);
  const Scenario& row = rows->front();
  CHECK(row.bucket == 3);
  CHECK(row.map == "my arena.map");
  CHECK((row.width == 49 && row.height == 48));
  CHECK((row.start == Cell{1, 11} && row.goal == Cell{2, 12}));
  CHECK((row.length == 1.41421 && row.decimals == 5));
  CHECK((rows->at(1).line == 4 && !rows->at(1).length));
  CHECK(rows->at(2).length == 0.0);
  CHECK_THAT(message_of(read_scenarios("version 2\n")), StartsWith("Line 1"));
  CHECK_THAT(message_of(read_scenarios("version 1\n0 a.map 49 48 1 1 2 2\n")), StartsWith("Line 2"));
}

TEST_CASE("DIMACS arcs") {
  const auto graph = read_dimacs_graph("c roads\np sp 3 2\na 1 3 7\nc more\na 3 1 0\n");
  REQUIRE(graph);
  CHECK(graph->node_count == 3);
  CHECK(graph->ends == std::vector<std::uint32_t>{0, 2, 2, 0});
  CHECK(graph->costs == std::vector<double>{7, 0});
  CHECK(read_dimacs_graph("p sp 3 1\na 1 2 -3\n").value().costs == std::vector<double>{-3});
  for (const char* arc : {"a 0 1 1", "a 1 4 1", "a 1 2", "a 1 2 3 4", "a 1.5 2 3", "a 1 2 -", "e 1 2 3"}) {
    CHECK_THAT(message_of(read_dimacs_graph(join("p sp 3 1\n", arc))), StartsWith("Line 2"));
  }
  CHECK_THAT(message_of(read_dimacs_graph("p sp 3 0\na 1 2 3\n")), StartsWith("Line 2: this arc is past"));
  CHECK_THAT(message_of(read_dimacs_graph("p sp 1000001 0\n")), ContainsSubstring("limit"));
}

TEST_CASE("DIMACS coordinates point down") {
  CHECK(read_dimacs_coordinates("p aux sp co 2\nv 2 3 -4\nv 1 -1 2\n", 2).value() ==
        std::vector<double>{-1, -2, 3, 4});
  CHECK_THAT(message_of(read_dimacs_coordinates("p aux sp co 2\nv 1 0 0\n", 2)), ContainsSubstring("node 2"));
  CHECK_THAT(message_of(read_dimacs_coordinates("p aux sp co 2\nv 1 0 0\nv 1 0 0\n", 2)),
             StartsWith("Line 3"));
  CHECK_THAT(message_of(read_dimacs_coordinates("p aux sp co 3\n", 2)), StartsWith("Line 1"));
}
