#include "lab/practice.hpp"

#include "errors/lab.hpp"
#include "plan/algorithm.hpp"

#include <cmath>

namespace wayfront {
namespace {

enum CostChoice : std::uint8_t { offered_cost, former_cost, other_cost, cost_choices };

/// How far apart rounding may put two keys that are equal on paper.
Cost tie_slack(const Plan& plan) {
  const bool rounds =
      plan.map.world().rounds_moves(plan.options.rules) || plan.heuristic.rounding_slack(0) > 0;
  return rounds ? std::min(plan.map.unit().one(), Unit().one()) / 10'000'000 : 0;
}

/// A cost with more than two decimals may be the sum of two numbers that were rounded to two,
/// or, if they are small, to two significant digits.
bool reads_as(double typed, Cost cost, Unit unit) {
  const double exact = unit.number(cost);
  const bool is_short = cost % std::max(unit.one() / 100, Cost{1}) == 0;
  return cost >= 0 && std::abs(typed - exact) <=
                          (is_short ? std::min(1e-9, unit.number(1)) : std::min(0.0101, exact / 20));
}

} // namespace

void Practice::Notes::queued(EventKind kind, const Visit& visit) {
  visits.push_back(visit);
  while (known.size() <= visit.node) {
    known.push_back(-1);
    waiting_at.push_back(-1);
  }
  const Cost former = kind == EventKind::discover ? -1 : known[visit.node];
  if (kind != EventKind::start)
    offers.push_back({.node = visit.node, .g = visit.g, .former = former, .accepted = true});
  waiting_at[visit.node] = known[visit.node] = visit.g;
}

void Practice::Notes::taken(VisitId visit) { waiting_at[visits[visit].node] = -1; }

void Practice::Notes::passed(EventKind kind, const Visit& offer) {
  if (kind != EventKind::cycle && kind != EventKind::prune && offer.node < waiting_at.size() &&
      waiting_at[offer.node] >= 0)
    offers.push_back({.node = offer.node, .g = offer.g, .former = waiting_at[offer.node], .accepted = false});
}

Result<std::unique_ptr<Practice>> Practice::start(Plan plan, Exercise exercise) {
  Options& options = plan.options;
  if (!plan.algorithm->can_be_practised || options.bidirectional || options.mistake)
    return fail(errors::cannot_practise,
                titles_where([](const Algorithm& other) { return other.can_be_practised; }));
  if (plan.map.kind() != WorldKind::puzzle && plan.map.size() > practice_nodes)
    return fail(errors::too_large_to_practise, practice_nodes, plan.map.size());
  options.limit = std::min<std::uint64_t>(options.limit.value_or(practice_steps), practice_steps);
  options.show_stale = false;
  return std::make_unique<Practice>(std::move(plan), std::move(exercise));
}

Practice::Practice(Plan plan, Exercise exercise)
    : plan_(std::move(plan)), exercise_(std::move(exercise)), notes_(plan_.map),
      search_({.plan = plan_, .workspace = workspace_, .listener = &notes_}, {}), owner_(identity()) {}

/// Made from what the search does, so that a new title or layout leaves a code valid.
std::uint64_t Practice::identity() const {
  Workspace workspace;
  Notes notes(plan_.map);
  ScriptedSearch({.plan = plan_, .workspace = workspace, .listener = &notes}, {}).advance(practice_steps);
  Digest digest;
  digest.add(exercise_.student);
  digest.add((exercise_.asks_costs ? 2U : 0U) + (exercise_.fixed_ties ? 1U : 0U));
  // Version 1 of the codes counts each move in whole billionths, even where the map's unit is finer.
  const Cost billionth = std::max(plan_.map.unit().one() / Unit().one(), Cost{1});
  std::vector<Cost> counted;
  for (const Visit& visit : notes.visits) {
    const bool is_start = visit.parent == no_visit;
    const Cost move = is_start ? 0 : visit.g - notes.visits[visit.parent].g;
    counted.push_back((is_start ? 0 : counted[visit.parent]) + ((move + billionth - 1) / billionth));
    // A board's number depends on what was searched before.
    if (plan_.map.kind() == WorldKind::puzzle)
      digest.add(plan_.map.label(visit.node));
    else
      digest.add(visit.node);
    digest.add(static_cast<std::uint64_t>(counted.back()));
  }
  return digest.value();
}

std::uint32_t Practice::questions() const {
  Workspace workspace;
  Notes notes(plan_.map);
  ScriptedSearch search({.plan = plan_, .workspace = workspace, .listener = &notes}, script());
  search.advance(practice_steps);
  return static_cast<std::uint32_t>(search.taken() - search.forced_steps() +
                                    (exercise_.asks_costs ? notes.offers.size() : 0));
}

Marking Practice::pick(Node node) {
  // A tree search may hold several paths to the node, of which this takes the best.
  const std::span<const Entry> waiting = search_.waiting();
  std::size_t chosen = waiting.size();
  for (std::size_t at = 0; at < waiting.size(); ++at)
    if (notes_.visits[waiting[at].visit].node == node &&
        (chosen == waiting.size() || waiting[at] < waiting[chosen]))
      chosen = at;
  return choose(static_cast<std::uint32_t>(chosen));
}

Marking Practice::pick_entry(VisitId visit) {
  const std::span<const Entry> waiting = search_.waiting();
  return choose(
      static_cast<std::uint32_t>(std::ranges::find(waiting, visit, &Entry::visit) - waiting.begin()));
}

bool Practice::is_behind_by_rounding(VisitId visit) {
  const std::span<const Entry> waiting = search_.waiting();
  const auto entry = std::ranges::find(waiting, visit, &Entry::visit);
  return entry != waiting.end() && mark_pick(*entry) == Marking::against_tie_rule &&
         entry->key != std::min_element(waiting.begin(), waiting.end())->key;
}

Marking Practice::give_cost(double g) {
  const Offer& offer = notes_.offers[offers_done_];
  const Unit unit = plan_.map.unit();
  const bool is_offered = reads_as(g, offer.g, unit);
  const bool is_former = reads_as(g, offer.former, unit);
  if (!is_offered) return choose(is_former ? former_cost : other_cost);
  if (!is_former) return choose(offered_cost);
  // It could be either, so it is the nearer, or else the right one.
  const double from_offered = std::abs(g - unit.number(offer.g));
  const double from_former = std::abs(g - unit.number(offer.former));
  const bool means_offered = offer.accepted ? from_offered <= from_former : from_offered < from_former;
  return choose(means_offered ? offered_cost : former_cost);
}

std::uint32_t Practice::choices() {
  return asks_cost() ? std::uint32_t{cost_choices} : static_cast<std::uint32_t>(search_.waiting().size() + 1);
}

Marking Practice::mark_pick(const Entry& entry) {
  const std::span<const Entry> waiting = search_.waiting();
  const Entry first = *std::min_element(waiting.begin(), waiting.end());
  const auto standing = [&](const Entry& other) {
    if (other.key > first.key + (plan_.order.counts_moves() ? 0 : tie_slack(plan_)))
      return Marking::worse_key;
    // A queue leaves only one thing open: the order in which one step's neighbours joined it.
    const bool siblings = notes_.visits[other.visit].parent == notes_.visits[first.visit].parent;
    return siblings || plan_.order.priority != Priority::fewest_moves ? Marking::right
                                                                      : Marking::later_in_queue;
  };
  if (standing(entry) != Marking::right) return standing(entry);
  if (exercise_.fixed_ties) return entry.visit == first.visit ? Marking::right : Marking::against_tie_rule;
  return std::ranges::count(waiting, Marking::right, standing) > 1 ? Marking::right_among_ties
                                                                   : Marking::right;
}

Marking Practice::choose(std::uint32_t choice) {
  const Reply reply{.choice = choice, .choices = choices()};
  Marking marking = Marking::not_waiting;
  if (asks_cost())
    marking = choice == (notes_.offers[offers_done_].accepted ? offered_cost : former_cost)
                  ? Marking::right
                  : Marking::wrong_cost;
  else if (choice + 1 < reply.choices)
    marking = mark_pick(search_.waiting()[choice]);

  const bool is_right = marking <= Marking::right_among_ties;
  if (is_right || !missed_) answers_.push_back(reply);
  if (is_right) {
    ++answered_;
    correct_ += missed_ ? 0 : 1;
    if (asks_cost()) {
      ++offers_done_;
    } else {
      search_.take(search_.waiting()[choice].visit);
    }
  }
  missed_ = !is_right;
  return marking;
}

Result<void> Practice::replay(std::string_view code) {
  Result<ReplyReader> reader = ReplyReader::open(code, owner_);
  if (!reader) return std::unexpected(reader.error());
  while (!reader->done()) {
    if (is_finished()) return fail(errors::code_too_long);
    const std::size_t held = answers_.size();
    choose(reader->next(choices()));
    // No code holds a second wrong try, so this one matched its owner's digits by chance.
    if (answers_.size() == held) return fail(errors::code_of_another);
  }
  return {};
}

} // namespace wayfront
