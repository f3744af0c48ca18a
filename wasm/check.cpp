// Checking someone's own search. Places cross as x and y in turn; on a graph, x is the node.
#include "lab/check/check.hpp"

#include "draft_handle.hpp"
#include "lab/check/replay.hpp"
#include "lab/check/showing.hpp"
#include "request.hpp"

#include <cmath>

namespace wayfront::bindings {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(PointsOrNone);
EMSCRIPTEN_DECLARE_VAL_TYPE(CheckVerdict);
EMSCRIPTEN_DECLARE_VAL_TYPE(MistakeRun);

std::optional<std::vector<Spot>> spots_of(const Map& map, const PointsOrNone& points) {
  if (points.isUndefined()) return std::nullopt;
  const std::vector<std::uint32_t> numbers = copy(Indices(points));
  std::vector<Spot> spots(numbers.size() / 2);
  for (std::size_t at = 0; at < spots.size(); ++at)
    spots[at] =
        spot_at(map, {.x = static_cast<int>(numbers[2 * at]), .y = static_cast<int>(numbers[2 * at + 1])});
  return spots;
}

val copy_of(std::span<const std::uint32_t> numbers) { return view(numbers).call<val>("slice"); }

val points_of(const Map& map, const std::optional<std::vector<Spot>>& spots) {
  if (!spots) return val::undefined();
  std::vector<std::uint32_t> numbers;
  for (const Spot spot : *spots) {
    const Point point = point_of(map, spot);
    numbers.insert(numbers.end(), {static_cast<std::uint32_t>(point.x), static_cast<std::uint32_t>(point.y)});
  }
  return copy_of(numbers);
}

val or_null(std::optional<double> number) { return number ? val(*number) : val::null(); }

template <class Enum> val list_of(const std::vector<Enum>& values) {
  val list = val::array();
  for (const Enum value : values) list.call<void>("push", static_cast<int>(value));
  return list;
}

val record_of(std::initializer_list<std::pair<const char*, val>> fields) {
  val record = val::object();
  for (const auto& [name, value] : fields) record.set(name, value);
  return record;
}

val record_of(const Candidate& candidate) {
  return record_of({{"node", val(index_number(candidate.node))},
                    {"g", val(candidate.g)},
                    {"h", val(candidate.h)},
                    {"key", val(candidate.key)},
                    {"queuedAt", val(candidate.queued_at)},
                    {"takenAt", val(candidate.taken_at)}});
}

class CheckHandle {
public:
  /// A cost of NaN is none.
  CheckHandle(const PlanHandle& handle, const PointsOrNone& order, const PointsOrNone& path, double cost)
      : check_(Check::start(*handle.plan, {.order = spots_of(handle.plan->map, order),
                                           .path = spots_of(handle.plan->map, path),
                                           .cost = std::isnan(cost) ? std::nullopt : std::optional(cost)})) {}

  [[nodiscard]] FaultOrNone error() const { return error_of(check_); }
  bool advance() { return (*check_)->advance(); }

  [[nodiscard]] CheckVerdict verdict() const {
    const CheckReport& report = (*check_)->report();
    val findings = val::array();
    for (const Finding& finding : report.findings)
      findings.call<void>(
          "push", record_of({{"flaw", val(static_cast<int>(finding.flaw))}, {"step", val(finding.step)}}));
    const Program& followed = report.followed;
    Options followed_options = followed.plan.options;
    followed_options.reopen &= followed.reopens;
    const auto& settings = report.settings;
    return CheckVerdict(record_of({
        {"findings", findings},
        {"remarks", list_of(report.remarks)},
        {"suspects", list_of(report.suspects)},
        {"settings", settings ? val(pack(*settings)) : val::null()},
        {"directions",
         list_of(settings ? std::vector(settings->rules.order.begin(), settings->rules.order.end())
                          : std::vector<Direction>())},
        {"nodeOrder", val(settings ? static_cast<int>(settings->node_order) : 0)},
        {"followed", val(pack(followed_options))},
        {"keepsFirstRoute", val(followed.rival == Rival::loses)},
        {"reopens", val(followed.reopens)},
        {"expanded", copy_of(report.expanded)},
        {"script", copy_of(is_listed(followed.plan) ? report.script : report.expanded)},
        {"taken", record_of(report.taken)},
        {"rival", record_of(report.rival)},
        {"allowed", copy_of(report.allowed)},
        {"pathCost", or_null(report.path_cost)},
        {"bestPath", copy_of(report.best.path)},
        {"bestCost", val(report.best.cost)},
        {"factor", or_null(report.factor)},
        {"answer", or_null(report.answer)},
    }));
  }

private:
  Result<std::unique_ptr<Check>> check_;
};

std::unique_ptr<TimelineHandle> replay(const PlanHandle& handle, const Indices& nodes, bool keeps_first_route,
                                       bool reopens) {
  Plan plan = *handle.plan;
  if (keeps_first_route) plan.revisit = Revisit::never;
  if (reopens) plan.revisit = Revisit::improve_reopen;
  std::vector<Node> script = copy(nodes);
  if (!is_listed(plan)) std::erase_if(script, [&](Node node) { return node >= plan.map.size(); });
  return std::make_unique<TimelineHandle>(std::move(plan),
                                          [&](const Setup& setup) { return start_replay(setup, script); });
}

/// Starts one of three kinds of work, which `advance` then does.
class MistakesHandle {
public:
  explicit MistakesHandle(const PlanHandle& handle) : plan_(plan_to_check(*handle.plan)) {}

  [[nodiscard]] FaultOrNone error() const { return error_of(plan_); }
  [[nodiscard]] bool is_possible(int mistake) const {
    return !faulty_programs(*plan_, static_cast<SuspectName>(mistake)).empty();
  }

  void run(int mistake) { work_.emplace(run_mistake(*plan_, static_cast<SuspectName>(mistake), run_)); }
  void expose(int mistake, std::uint32_t seed, bool has_terrain) {
    work_.emplace(find_exposing_map(*plan_, static_cast<SuspectName>(mistake), seed, has_terrain, draft_));
  }
  void tell_apart(const Indices& numbers) {
    std::vector<SuspectName> mistakes;
    for (const std::uint32_t number : copy(numbers)) mistakes.push_back(static_cast<SuspectName>(number));
    work_.emplace(find_telling_map(*plan_, std::move(mistakes), draft_));
  }

  bool advance() { return work_->advance(); }

  /// Empty if none was found.
  [[nodiscard]] std::unique_ptr<DraftHandle> draft() const {
    return std::make_unique<DraftHandle>(draft_.value_or(Draft{}));
  }
  [[nodiscard]] MistakeRun result() const {
    return MistakeRun(record_of({{"order", points_of(plan_->map, run_.attempt.order)},
                                 {"path", points_of(plan_->map, run_.attempt.path)},
                                 {"cost", or_null(run_.attempt.cost)},
                                 {"mayCrash", val(run_.may_crash)},
                                 {"mayHang", val(run_.may_hang)}}));
  }

private:
  Result<Plan> plan_;
  FaultyRun run_;
  std::optional<Draft> draft_;
  std::optional<Steps> work_;
};

} // namespace

EMSCRIPTEN_BINDINGS(check) {
  emscripten::register_type<PointsOrNone>("Int32Array | undefined");
  emscripten::register_type<CheckVerdict>("unknown");
  emscripten::register_type<MistakeRun>(
      "{ order?: Int32Array, path?: Int32Array, cost: number | null, mayCrash: boolean, mayHang: boolean }");
  emscripten::class_<CheckHandle>("CheckHandle")
      .constructor<const PlanHandle&, const PointsOrNone&, const PointsOrNone&, double>()
      .function("error", &CheckHandle::error)
      .function("advance", &CheckHandle::advance)
      .function("verdict", &CheckHandle::verdict);
  emscripten::function("replayOrder", &replay);
  emscripten::class_<MistakesHandle>("MistakesHandle")
      .constructor<const PlanHandle&>()
      .function("error", &MistakesHandle::error)
      .function("isPossible", &MistakesHandle::is_possible)
      .function("run", &MistakesHandle::run)
      .function("expose", &MistakesHandle::expose)
      .function("tellApart", &MistakesHandle::tell_apart)
      .function("advance", &MistakesHandle::advance)
      .function("draft", &MistakesHandle::draft)
      .function("result", &MistakesHandle::result);
}

} // namespace wayfront::bindings
