#include "lab/parting.hpp"

#include "lab/answer_code.hpp"
#include "search/search.hpp"

#include <utility>

namespace wayfront {
namespace {

/// A search, and a digest of all that it has done.
class Witness final : public Listener {
public:
  explicit Witness(const Plan& plan)
      : search_(plan.start({.plan = plan, .workspace = workspace_, .listener = this})) {}

  /// False once the search has ended.
  bool step() {
    if (search_->status() != Status::running) return false;
    search_->advance(1);
    return true;
  }
  [[nodiscard]] std::uint64_t digest() const { return digest_.value(); }

  void queued(EventKind kind, const Visit& visit) override { note(kind, visit.node, visit.g); }
  void taken(VisitId visit) override { note(EventKind::take, visit, 0); }
  void skipped(VisitId visit) override { note(EventKind::skip, visit, 0); }
  void dropped(VisitId visit) override { note(EventKind::drop, visit, 0); }
  void passed(EventKind kind, const Visit& offer) override { note(kind, offer.node, offer.g); }
  void began_round(Node start, Cost bound) override { note(EventKind::bound, start, bound); }
  void met(Node node, Cost cost) override { note(EventKind::meet, node, cost); }
  void ended(EventKind kind, Node goal, Cost cost) override { note(kind, goal, cost); }

private:
  void note(EventKind kind, Node node, Cost value) {
    digest_.add((std::uint64_t{node} << 8U) | std::to_underlying(kind));
    digest_.add(static_cast<std::uint64_t>(value));
  }

  Digest digest_;
  Workspace workspace_;
  std::unique_ptr<Search> search_;
};

} // namespace

std::optional<std::uint32_t> first_parting(const Plan& one, const Plan& other, std::uint32_t most) {
  Witness first(one);
  Witness second(other);
  for (std::uint32_t position = 0; position <= most; ++position) {
    if (first.digest() != second.digest()) return position;
    // Equal digests include the event that ends a search, so the two end together.
    if (!first.step() || !second.step()) break;
  }
  return std::nullopt;
}

} // namespace wayfront
