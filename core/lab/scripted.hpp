// A search whose frontier gives out the entries of a script first.
// That is how a search goes on from whichever of several tied nodes a student chose.
#pragma once

#include "lab/steered_queue.hpp"
#include "search/listed_search.hpp"

namespace wayfront {

/// The visits to take, from the first step on. A step that leaves nothing to choose has `no_visit`.
using Script = std::vector<VisitId>;

/// A plain list. Practice takes few steps, so each may look at every entry.
class ScriptedQueue final : public SteeredQueue {
public:
  explicit ScriptedQueue(const Script& script) : script_(&script) {}

  void push(const Entry& entry) override { entries_.push_back(entry); }
  Entry pop(const NodeTable& nodes) override;

  /// In order of arrival.
  std::span<const Entry> waiting(const NodeTable& nodes);

private:
  const Script* script_;
  std::size_t popped_ = 0;
  std::vector<Entry> entries_;
};

class ScriptedSearch final : public Search {
public:
  ScriptedSearch(const Setup& setup, Script script);

  void advance(std::uint64_t budget) override;
  [[nodiscard]] std::vector<Node> path() const override { return inner_->path(); }
  [[nodiscard]] std::vector<Branch> branches() const override { return inner_->branches(); }

  /// In order of arrival.
  std::span<const Entry> waiting() { return listed_ != nullptr ? choices_ : queue_.waiting(*nodes_); }
  /// The steps so far that began a new round, in which there was nothing to choose.
  [[nodiscard]] std::uint32_t forced_steps() const { return forced_steps_; }
  [[nodiscard]] const Script& script() const { return script_; }
  /// Expands a waiting entry, and then the start if a new round begins. Every step so far must have followed
  /// the script.
  void take(VisitId visit);

private:
  const NodeTable* nodes_;
  Script script_;
  ScriptedQueue queue_;
  /// The ordinary loop over `queue_`, or else `listed_`.
  std::unique_ptr<Search> inner_;
  ListedSearch* listed_ = nullptr;
  std::vector<Entry> choices_;
  std::uint32_t forced_steps_ = 0;
};

} // namespace wayfront
