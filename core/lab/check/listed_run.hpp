// A depth-first tree search or a beam search, led along someone's order. The real search does the work, and
// only what it leaves open is decided here: the order of siblings, ties, and what a program logs.
#pragma once

#include "lab/check/run.hpp"
#include "search/listed_search.hpp"

namespace wayfront {

/// What a program logs besides the nodes that it expands.
enum class Logging : std::uint8_t {
  takes,
  /// Branch and bound: also what a new best has pruned, as it comes off the stack.
  drops,
  /// And every neighbour that is pruned, since it tests each only as it comes off the stack.
  prunes,
};

class ListedRun final : Listener, ListedSearch::Umpire {
public:
  /// What is known of a visit, or of a route that was pruned.
  struct Note {
    Node node = no_node;
    Cost g = 0;
    Cost key = 0;
    std::uint32_t depth = 0;
    /// Entries of the order.
    std::uint32_t queued_at = 0;
    std::uint32_t cast_off_at = 0;
    bool waits = false;
  };

  /// All of these must outlive it. With no order, `choices` decides every step.
  ListedRun(const Plan& plan, const std::optional<std::vector<Spot>>& order, Choices& choices,
            Logging logging);

  /// Takes a step or passes over an entry. False once it has done all that it can.
  bool advance();

  /// How much of the order it has followed.
  [[nodiscard]] std::uint32_t entries() const { return entries_; }
  /// It has followed all of the order, and that is a whole run.
  [[nodiscard]] bool is_whole() const;
  /// The goal that the last step queued, if the order ends there as that of a search that tests on sight.
  [[nodiscard]] const Note* sighted_goal() const {
    return sighted_ == no_visit ? nullptr : &notes_[sighted_];
  }
  [[nodiscard]] bool lacks_goal() const { return lacks_goal_; }
  [[nodiscard]] bool logs_pruned() const { return logs_pruned_; }
  /// Where it has stopped, a program that adds up in floating point may rightly prune otherwise.
  [[nodiscard]] bool hangs_on_rounding() const;

  /// The visits that may be taken next, the search's own choice first. Between rounds, the start's to be.
  [[nodiscard]] std::vector<VisitId> allowed() const;
  [[nodiscard]] const Note& note(VisitId visit) const {
    return visit < notes_.size() ? notes_[visit] : notes_[0];
  }
  /// The node's entry that waits, or else the last that was cast off in this round. Null if it has neither.
  [[nodiscard]] const Note* note_of(Node node) const;

  [[nodiscard]] const Search& search() const { return *search_; }
  /// The path that it has found, or nothing.
  [[nodiscard]] std::vector<Node> path() const;
  [[nodiscard]] const std::vector<VisitId>& script() const { return script_; }

private:
  void began_round(Node /*start*/, Cost /*bound*/) override { cast_offs_.clear(); }
  void queued(EventKind kind, const Visit& visit) override;
  void taken(VisitId visit) override;
  void dropped(VisitId visit) override;
  void bettered(Node /*goal*/, Cost cost) override { best_ = cost; }
  void passed(EventKind kind, const Visit& offer) override;
  void settle(std::span<ListedSearch::Waiting> tied, std::size_t kept) override;

  [[nodiscard]] std::span<const Spot> rest() const;
  [[nodiscard]] bool is_running() const { return search_->status() == Status::running; }
  bool pass_over_pruned();
  bool stop_on_sight();
  void take(VisitId visit);
  void cast_off(Note note, Logging logged_from);

  const Plan* plan_;
  const std::optional<std::vector<Spot>>* order_;
  Choices* choices_;
  Logging logging_;
  /// Branch and bound goes on after a goal, so a program that logs none leaves them out all along.
  bool goes_on_;
  bool hides_goals_;

  std::vector<Note> notes_;
  std::vector<VisitId> parents_;
  std::vector<Note> cast_offs_;
  /// Those of them that the program may still log, shallowest first.
  std::vector<Note> spares_;
  std::vector<VisitId> script_;
  VisitId first_of_step_ = 0;
  VisitId sighted_ = no_visit;
  std::optional<Cost> best_;
  std::uint32_t entries_ = 0;
  bool lacks_goal_ = false;
  bool logs_pruned_ = false;
  bool has_fractions_ = false;

  Workspace workspace_;
  std::unique_ptr<ListedSearch> search_;
};

/// Whether the search looks for a cheaper path after it has found one.
inline bool goes_on_after_goal(const Plan& plan) { return plan.order.priority == Priority::g_plus_h; }

} // namespace wayfront
