#include "lab/check/run.hpp"

#include "limits.hpp"

namespace wayfront {
namespace {

constexpr Cost no_key = std::numeric_limits<Cost>::max();

Cost rounding_of(const Plan& plan) {
  const bool rounds = plan.map.world().rounds_moves(plan.options.rules) ||
                      plan.heuristic.rounding_slack(0) > 0 || !plan.order.weight.is_one();
  return rounds ? 2 + (std::min(plan.cheapest_move(), plan.map.unit().one()) / 1'000'000) : 0;
}

} // namespace

Guide::Guide(std::span<const Spot> path) : path_(path) {
  for (std::uint32_t index = 0; index < path.size(); ++index)
    if (path[index] != no_node) indices_.at(path[index]) = index;
}

std::uint32_t Choices::pick(std::uint32_t count) {
  if (count < 2) return 0;
  if (next_ == wheels_.size()) wheels_.push_back({.value = 0, .count = count});
  return wheels_[next_++].value;
}

bool Choices::turn() {
  next_ = 0;
  while (!wheels_.empty() && ++wheels_.back().value == wheels_.back().count) wheels_.pop_back();
  return !wheels_.empty();
}

Run::Run(const Program& program, const Steering& steering)
    : program_(&program), steering_(steering), view_(program), random_(steering.seed),
      rounding_(rounding_of(program.plan)) {
  Arrival start{.spot = view_.start()};
  start.key = key_of(start, 0);
  queue(start);
}

bool Run::must_take_spares() const {
  return program_->spares == Spares::every || program_->slip == Slip::stuck_on_stale ||
         program_->slip == Slip::unmarked;
}

Cost Run::key_of(const Arrival& route, Cost move) const {
  const Order& order = program_->plan.order;
  if (order.counts_moves()) return order.priority == Priority::fewest_moves ? steps_ : -Cost{steps_};
  const Cost key =
      order.key(program_->slip == Slip::last_move_in_key ? move : route.g, view_.h(route.spot), 0);
  return program_->slip == Slip::highest_first ? -key : key;
}

Run::Ticket Run::ticket_for(VisitId id) {
  using enum Steering::First;
  using enum Steering::Then;
  const Arrival& arrival = arrivals_[id];
  Ticket ticket{.key = arrival.key, .tie = 0, .rank = 0, .id = id};
  if (steering_.first == deepest) ticket.tie = -arrival.g;
  if (steering_.first == shallowest) ticket.tie = arrival.g;
  if (steering_.first >= on_path && steering_.guide->index_of(arrival.spot) != no_node) {
    ticket.tie = steering_.first == on_path || view_.is_goal(arrival.spot) ? -1 : 1;
    // So that it wins or loses the ties that rounding hides, too.
    ticket.key += ticket.tie * (key_slack(ticket.key) / 2);
  }
  if (steering_.then == Steering::Then::newest) ticket.rank = ~id;
  if (steering_.then == at_random) ticket.rank = static_cast<std::uint32_t>(random_.next());
  if (steering_.then == by_row || steering_.then == by_column) {
    const auto [x, y] = point_of(program_->plan.map, arrival.spot);
    constexpr Cost line = 2 * limits::grid_side;
    const Cost place =
        steering_.then == by_row || program_->plan.map.grid() == nullptr ? (y * line) + x : (x * line) + y;
    ticket.rank = static_cast<std::uint32_t>(place + (line * line));
  }
  return ticket;
}

const Run::Ticket* Run::first_live() {
  while (!heap_.empty() && !arrivals_[heap_.front().id].waits) {
    std::ranges::pop_heap(heap_, std::greater{});
    heap_.pop_back();
  }
  return heap_.empty() ? nullptr : heap_.data();
}

Cost Run::highest_allowed() {
  const Ticket* first = first_live();
  Cost lowest = first == nullptr ? no_key : first->key;
  if (must_take_spares() && !spares_.empty()) lowest = std::min(lowest, spares_.begin()->key);
  return lowest == no_key ? no_key : lowest + key_slack(lowest);
}

bool Run::is_over() {
  return state_ != State::running || (first_live() == nullptr && (spares_.empty() || !must_take_spares()));
}

const Run::Arrival* Run::newest(Spot spot) const {
  const VisitId id = spot == no_node ? no_visit : newest_.get(view_.slot(spot));
  return id == no_visit ? nullptr : &arrivals_[id];
}

bool Run::take(Spot spot) {
  if (state_ != State::running) return state_ == State::stuck && spot == stuck_on_;
  const Arrival* arrival = newest(spot);
  if (arrival == nullptr) return take_spare(spot);
  if (!arrival->waits || arrival->spot != spot || arrival->key > highest_allowed())
    return take_spare(spot) || stick_on_twin(*arrival);
  expand(static_cast<VisitId>(arrival - arrivals_.data()), false);
  return true;
}

std::set<Run::Ticket>::iterator Run::find_spare(Spot spot) {
  const auto first_from = [&](Cost key, Cost tie) {
    return spares_.lower_bound({.key = key, .tie = tie, .rank = 0, .id = 0});
  };
  const Cost highest = highest_allowed();
  for (auto at = spares_.begin(); at != spares_.end() && at->key <= highest;) {
    if (at->tie == spot) return at;
    at = at->tie < spot ? first_from(at->key, spot) : first_from(at->key + 1, 0);
  }
  return spares_.end();
}

bool Run::take_spare(Spot spot) {
  const auto at = find_spare(spot);
  if (at == spares_.end()) return false;
  const VisitId id = at->id;
  spares_.erase(at);
  took_spare_ = true;
  if (program_->slip == Slip::stuck_on_stale) {
    state_ = State::stuck;
    stuck_on_ = spot;
  } else if (program_->spares == Spares::every && program_->slip != Slip::unmarked) {
    ++steps_;
  } else {
    expand(id, program_->slip != Slip::unmarked);
  }
  return true;
}

bool Run::stick_on_twin(const Arrival& arrival) {
  if (program_->slip != Slip::stuck_on_stale || !arrival.has_twin || arrival.key > highest_allowed() ||
      arrival.key < last_key_ - key_slack(last_key_))
    return false;
  state_ = State::stuck;
  stuck_on_ = arrival.spot;
  return true;
}

Spot Run::step() {
  if (is_over()) return no_node;
  const Ticket* first = first_live();
  if (must_take_spares() && !spares_.empty() &&
      (first == nullptr || spares_.begin()->key + key_slack(first->key) < first->key)) {
    const auto spot = static_cast<Spot>(spares_.begin()->tie);
    take_spare(spot);
    return spot;
  }
  const VisitId id = first->id;
  const Cost highest = first->key + key_slack(first->key);
  for (std::size_t child = 1; child < std::min<std::size_t>(heap_.size(), 3); ++child)
    met_tie_ |= heap_[child].key <= highest;
  expand(id, false);
  return arrivals_[id].spot;
}

void Run::conclude() {
  if (state_ != State::running) return;
  if (program_->slip == Slip::stuck_on_stale) {
    if (!spares_.empty() && take_spare(static_cast<Spot>(spares_.begin()->tie))) return;
    if (std::ranges::any_of(arrivals_, [&](const Arrival& arrival) { return stick_on_twin(arrival); }))
      return;
  }
  if (program_->runs_on) return;
  const Guide* guide = steering_.guide;
  if (guide != nullptr && !guide->path().empty() && view_.is_goal(guide->path().back()))
    take(guide->path().back());
  for (const Node goal : program_->plan.options.goals) take(view_.end_at(goal));
}

std::vector<Spot> Run::allowed() {
  if (state_ != State::running) return {};
  const Ticket* first = first_live();
  std::vector<Ticket> tied;
  for (const Ticket& ticket : heap_)
    if (arrivals_[ticket.id].waits && ticket.key <= first->key + key_slack(first->key))
      tied.push_back(ticket);
  std::ranges::make_heap(tied, std::greater{});
  std::vector<Spot> spots;
  for (; !tied.empty(); tied.pop_back()) {
    spots.push_back(arrivals_[tied.front().id].spot);
    std::ranges::pop_heap(tied, std::greater{});
  }
  return spots;
}

/// An echo is a stale entry that is expanded again. It can improve nothing, but may leave more stale entries.
void Run::expand(VisitId id, bool is_echo) {
  arrivals_[id].waits = false;
  arrivals_[id].taken_at = ++steps_;
  const Arrival current = arrivals_[id];
  last_key_ = current.key;
  // These would have come out by now, so the program did not push or did not log them.
  while (!spares_.empty() && spares_.begin()->key < current.key - key_slack(current.key) &&
         !must_take_spares())
    spares_.erase(spares_.begin());

  if (!is_echo) notice_goal(id);
  const Cost base = program_->slip == Slip::last_move_as_g ? 0 : current.g;
  for (const Move& move : view_.moves(current.spot))
    if (state_ == State::running)
      offer({.g = base + move.cost, .spot = move.to, .parent = id, .queued_at = steps_}, move.cost, is_echo);
}

void Run::offer(Arrival route, Cost move, bool is_echo) {
  const Program& program = *program_;
  const VisitId held_id = newest_.get(view_.slot(route.spot));
  const auto keyed = [&]() -> const Arrival& {
    route.key = key_of(route, move);
    return route;
  };
  if (program.slip == Slip::unmarked) {
    spare(store(keyed()));
    if (program.plan.options.goal_test == GoalTest::generate) notice_goal(arrivals_.size() - 1);
    return;
  }
  if (held_id == no_visit) {
    const bool seems_free =
        program.slip == Slip::all_zero || (program.slip == Slip::zero_but_first && route.spot != 0);
    if (!seems_free && !is_echo) queue(keyed());
    return;
  }

  Arrival& held = arrivals_[held_id];
  if (held.waits) {
    if (is_echo)
      spare(store(keyed()));
    else
      contest(keyed(), held_id);
    return;
  }
  const bool is_cheaper = !is_echo && route.g < held.g - slack(held.g);
  cheaper_routes_.to_expanded |= is_cheaper;
  if (program.reopens && is_cheaper) {
    queue(keyed());
    return;
  }
  // In floating point, a route that ties on paper can seem cheaper, and bring an expanded node back.
  const bool is_level = std::abs(route.g - held.g) <= slack(held.g) && !program.plan.order.counts_moves();
  if ((is_level && program.reopens && may_win_tie(route)) ||
      (program.rival == Rival::overwrites_any_parent && held_id != 0))
    held.parent = route.parent;
  // On a puzzle, many right programs keep no closed set, so a board comes out again by a dearer route.
  const bool may_return = is_level || (program.plan.map.kind() == WorldKind::puzzle &&
                                       program.plan.order.priority == Priority::g_plus_h);
  if (program.spares == Spares::every ||
      (program.spares == Spares::some && may_return && keeps_spares_of(route.spot)))
    spare(store(keyed()));
}

/// One program tests with < and another with <=. Where g is only the last move, <= would go round for ever.
bool Run::may_win_tie(const Arrival& route) const {
  return steering_.guide != nullptr && program_->slip != Slip::last_move_as_g &&
         steering_.guide->leads(parent_of(route), route.spot);
}

/// Settles a second route to a waiting node.
void Run::contest(const Arrival& route, VisitId held_id) {
  Arrival& held = arrivals_[held_id];
  const Guide* guide = steering_.guide;
  const bool is_guided = guide != nullptr && guide->leads(parent_of(route), route.spot);
  const bool is_level = std::abs(route.g - held.g) <= slack(held.g);
  const bool is_cheaper = !is_level && route.g < held.g;
  cheaper_routes_.to_waiting |= is_cheaper;
  const bool is_better = is_cheaper || (is_level && may_win_tie(route));
  held.has_twin |=
      is_level && program_->slip == Slip::stuck_on_stale && route.g % program_->plan.map.unit().one() != 0;
  bool replaces = false;
  bool amends = false;
  switch (program_->rival) {
    using enum Rival;
  case loses:
    break;
  case wins:
    replaces = true;
    break;
  case wins_if_cheaper:
    replaces = is_cheaper;
    amends = is_better;
    break;
  case wins_if_dearer:
    replaces = !is_level && !is_cheaper;
    amends = is_level && is_guided;
    break;
  case may_win:
    if (steering_.choices != nullptr)
      amends = !is_level && steering_.choices->pick(2) == 1;
    else
      amends = guide != nullptr && guide->index_of(route.spot) != no_node ? is_guided : is_cheaper;
    break;
  case wins_unsorted:
    amends = is_better;
    break;
  case overwrites_route:
    replaces = route.key < held.key;
    amends = true;
    break;
  case overwrites_parent:
  case overwrites_any_parent:
    replaces = route.key < held.key;
    held.parent = route.parent;
    break;
  }

  if (replaces) {
    held.waits = false;
    if (keeps_spares_of(route.spot)) spare(held_id);
    queue(route);
    return;
  }
  if (amends) {
    held.g = route.g;
    held.parent = route.parent;
  }
  if (keeps_spares_of(route.spot) && program_->slip != Slip::stuck_on_stale) spare(store(route));
}

VisitId Run::store(const Arrival& route) {
  arrivals_.push_back(route);
  return static_cast<VisitId>(arrivals_.size() - 1);
}

bool Run::keeps_spares_of(Spot spot) const {
  return must_take_spares() ||
         (program_->spares == Spares::some && (steering_.repeats == nullptr || steering_.repeats->get(spot)));
}

void Run::spare(VisitId id) {
  spares_.insert({.key = arrivals_[id].key, .tie = arrivals_[id].spot, .rank = 0, .id = id});
}

void Run::queue(Arrival route) {
  route.waits = true;
  const VisitId id = newest_.at(view_.slot(route.spot)) = store(route);
  heap_.push_back(ticket_for(id));
  std::ranges::push_heap(heap_, std::greater{});
  if (program_->plan.options.goal_test == GoalTest::generate) notice_goal(id);
}

void Run::notice_goal(VisitId id) {
  if (goal_ != no_visit || !view_.is_goal(arrivals_[id].spot)) return;
  goal_ = id;
  if (!program_->runs_on) state_ = State::found;
}

std::vector<Spot> Run::route(bool by_table) const {
  std::vector<Spot> spots;
  by_table &= program_->slip != Slip::unmarked;
  for (const Arrival* at = goal(); at != nullptr;) {
    if (spots.size() == arrivals_.size()) return {};
    spots.push_back(at->spot);
    if (at->parent == no_visit) break;
    at = by_table ? newest(parent_of(*at)) : &arrivals_[at->parent];
  }
  std::ranges::reverse(spots);
  return spots;
}

} // namespace wayfront
