// What is asked about a plan by a budget, because it may visit every node. Each `advance` gives the share
// that is done, which is 1 only at the end.
#include "handles.hpp"
#include "lab/optimal.hpp"
#include "plan/preparation.hpp"
#include "request.hpp"

#include <cmath>
#include <utility>

namespace wayfront::bindings {
namespace {

/// It ends at a refusal too, which `makePlan` then gives at once.
class PreparationHandle {
public:
  PreparationHandle(const MapHandle& map, const NumberList& numbers, std::string heuristic)
      : plan_(draft_plan(*map.map, unpack(numbers, std::move(heuristic)))) {
    if (plan_) preparation_.emplace(*plan_);
  }

  double advance(std::uint32_t budget) { return plan_ ? preparation_->advance(budget).value_or(1) : 1; }

private:
  Result<Plan> plan_;
  std::optional<Preparation> preparation_;
};

struct Verdict {
  /// NaN if there is no bound.
  double factor = 1;
  NumberList doubts{emscripten::val::undefined()};
  std::optional<PackedOptions> remedy;
};

class GuaranteeHandle {
public:
  /// Takes the request that made the plan, since a remedy may need an option that the plan set aside.
  GuaranteeHandle(const PlanHandle& handle, const NumberList& numbers, std::string heuristic)
      : plan_(*handle.plan), asked_(unpack(numbers, std::move(heuristic))) {}

  double advance(std::uint32_t budget) {
    if (checks_.allow(budget)) {
      guarantee_ = guarantee_of(plan_, checks_);
      remedy_ = remedy(plan_, guarantee_.doubts, asked_, checks_);
    }
    return checks_.progress();
  }

  [[nodiscard]] Verdict verdict() const {
    std::vector<double> doubts;
    doubts.reserve(guarantee_.doubts.size());
    for (const Doubt doubt : guarantee_.doubts) doubts.push_back(std::to_underlying(doubt));
    return {.factor = guarantee_.factor.value_or(NAN),
            .doubts = NumberList(emscripten::val::array(doubts)),
            .remedy = remedy_.transform(pack)};
  }

private:
  Plan plan_;
  Options asked_;
  HeuristicChecks checks_;
  Guarantee guarantee_;
  std::optional<Options> remedy_;
};

} // namespace

EMSCRIPTEN_BINDINGS(checks) {
  emscripten::class_<PreparationHandle>("PreparationHandle")
      .constructor<const MapHandle&, const NumberList&, std::string>()
      .function("advance", &PreparationHandle::advance);
  emscripten::register_optional<PackedOptions>();
  emscripten::value_object<Verdict>("Verdict")
      .field("factor", &Verdict::factor)
      .field("doubts", &Verdict::doubts)
      .field("remedy", &Verdict::remedy);
  emscripten::class_<GuaranteeHandle>("GuaranteeHandle")
      .constructor<const PlanHandle&, const NumberList&, std::string>()
      .function("advance", &GuaranteeHandle::advance)
      .function("verdict", &GuaranteeHandle::verdict);
}

} // namespace wayfront::bindings
