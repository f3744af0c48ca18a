// A student runs a search by hand, and each answer is marked. Only the first try at a question scores.
// What is asked, and in which order, is part of version 1 of answer codes.
#pragma once

#include "generate/draft.hpp"
#include "lab/answer_code.hpp"
#include "lab/scripted.hpp"

namespace wayfront {

/// The largest map to practise on, and the expansions after which practice ends.
inline constexpr std::uint32_t practice_nodes = 10'000;
inline constexpr std::uint32_t practice_steps = 200;

struct Exercise {
  /// After each pick, the student also types the g of each neighbour that is not closed.
  bool asks_costs = false;
  /// Only the node that the plan's tie rule and neighbour order give is right.
  bool fixed_ties = false;
  /// As `personal_problem` got it. Codes are tied to it.
  std::string student;
};

class Practice {
public:
  /// Refuses a plan that cannot be practised, or whose map is too large.
  static Result<std::unique_ptr<Practice>> start(Plan plan, Exercise exercise);
  Practice(Plan plan, Exercise exercise);

  [[nodiscard]] const Plan& plan() const { return plan_; }
  /// The student's picks so far.
  [[nodiscard]] const Script& script() const { return search_.script(); }
  [[nodiscard]] bool is_finished() const { return !asks_cost() && search_.status() != Status::running; }
  /// The neighbour whose g is asked for, or `no_node` if the question is which node comes next.
  [[nodiscard]] Node asked_neighbour() const {
    return asks_cost() ? notes_.offers[offers_done_].node : no_node;
  }

  /// Each must suit the present question.
  Marking pick(Node node);
  /// One entry of the frontier. A tree search may hold several paths to a node.
  Marking pick_entry(VisitId visit);
  Marking give_cost(double g);
  /// The entry ties with the first on paper, so that rounding and not the fixed tie rule puts it behind.
  [[nodiscard]] bool is_behind_by_rounding(VisitId visit);

  /// Questions answered, and those of them that were right at the first try.
  [[nodiscard]] std::uint32_t answered() const { return answered_; }
  [[nodiscard]] std::uint32_t correct() const { return correct_; }
  /// The first try at the present question was wrong.
  [[nodiscard]] bool has_missed() const { return missed_; }
  /// The answered questions and those that remain, if the search follows its own rules from here.
  [[nodiscard]] std::uint32_t questions() const;

  /// Tells this student and problem from all others.
  [[nodiscard]] std::uint64_t owner() const { return owner_; }
  [[nodiscard]] std::string code() const { return write_answer_code(answers_, owner_); }
  /// Gives a code's answers again. Call it before any other answer.
  Result<void> replay(std::string_view code);

private:
  /// A route to a neighbour, and the g that the neighbour had, or -1.
  struct Offer {
    Node node;
    Cost g;
    Cost former;
    bool accepted;
  };

  struct Notes final : Listener {
    explicit Notes(const Map& map) : waiting_at(map.size(), -1), known(map.size(), -1) {}
    void queued(EventKind kind, const Visit& visit) override;
    void taken(VisitId visit) override;
    void dropped(VisitId visit) override { taken(visit); }
    void passed(EventKind kind, const Visit& offer) override;

    std::vector<Visit> visits;
    std::vector<Offer> offers;
    /// Each node's g while it waits, and its latest g.
    std::vector<Cost> waiting_at;
    std::vector<Cost> known;
  };

  [[nodiscard]] bool asks_cost() const { return exercise_.asks_costs && offers_done_ < notes_.offers.size(); }
  [[nodiscard]] std::uint32_t choices();
  [[nodiscard]] Marking mark_pick(const Entry& entry);
  /// A choice is an index among the waiting entries, or one past them; or it is a `CostChoice`.
  Marking choose(std::uint32_t choice);
  [[nodiscard]] std::uint64_t identity() const;

  Plan plan_;
  Exercise exercise_;
  Workspace workspace_;
  Notes notes_;
  ScriptedSearch search_;
  std::uint64_t owner_;

  /// For each question, the first try if it was wrong, and the right one.
  std::vector<Reply> answers_;
  std::size_t offers_done_ = 0;
  std::uint32_t answered_ = 0;
  std::uint32_t correct_ = 0;
  bool missed_ = false;
};

/// A map of the model's kind for one student, on which its settings take `steps` expansions, or as near
/// to that as any of a few thousand maps comes.
Result<Draft> personal_problem(const Plan& model, std::uint32_t seed, std::uint32_t steps,
                               std::string_view student);

} // namespace wayfront
