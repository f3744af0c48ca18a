#include "heuristics/formula.hpp"

#include "errors/heuristics.hpp"
#include "heuristics/heuristic.hpp"
#include "limits.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace wayfront {
namespace {

constexpr std::string_view spaces = " \t\r\n";

bool is_digit(char c) { return c >= '0' && c <= '9'; }
char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
bool is_letter(char c) { return lower(c) >= 'a' && lower(c) <= 'z'; }

double power(double base, double exponent) {
  // The usual cases are quicker this way, and the same to the last digit with any library.
  if (exponent == 2) return base * base;
  if (exponent == 0.5) return std::sqrt(base);
  return std::pow(base, exponent);
}

/// std::min and std::max would hide a NaN on their right.
double pick(double left, double right, bool take_right) {
  return take_right || std::isnan(right) ? right : left;
}

} // namespace

// NOLINTBEGIN(misc-no-recursion): `signed_power` counts the depth
/// Recursive descent. After the first error every rule falls through.
class Formula::Parser {
public:
  Parser(std::string_view text, double diagonal_cost) : text_(text), rules_{.diagonal_cost = diagonal_cost} {}

  Result<Formula> run() {
    sum();
    if (peek() == ')') refuse(errors::formula_stray_bracket);
    if (at_ < text_.size()) refuse(errors::formula_needs_operator);
    if (error_) return std::unexpected(*error_);
    formula_.stack_.resize(formula_.program_.size());
    formula_.intervals_.resize(formula_.program_.size());
    return formula_;
  }

private:
  void sum() {
    product();
    for (char sign = peek(); sign == '+' || sign == '-'; sign = peek()) {
      ++at_;
      product();
      emit(sign == '+' ? Operation::add : Operation::subtract);
    }
  }

  void product() {
    signed_power();
    for (char sign = peek(); sign == '*' || sign == '/'; sign = peek()) {
      ++at_;
      signed_power();
      emit(sign == '*' ? Operation::multiply : Operation::divide);
    }
  }

  /// As in mathematics, -2^2 is -4 and 2^3^2 is 2^9.
  void signed_power() {
    if (depth_ > limits::formula_nesting) refuse(errors::formula_too_deep, limits::formula_nesting);
    if (error_) return;
    ++depth_;
    if (accept('-')) {
      signed_power();
      emit(Operation::negate);
    } else if (accept('+')) {
      signed_power();
    } else {
      value();
      if (accept('^')) {
        signed_power();
        emit(Operation::power);
      }
    }
    --depth_;
  }

  void value() {
    const char next = peek();
    if (is_digit(next) || next == '.') {
      number();
    } else if (is_letter(next)) {
      name();
    } else if (accept('(')) {
      sum();
      expect(')');
    } else {
      refuse(errors::formula_needs_value);
    }
  }

  void number() {
    double digits = 0;
    double divisor = 1;
    const std::size_t first = at_;
    const auto read_digits = [&](double growth) {
      for (; at_ < text_.size() && is_digit(text_[at_]); ++at_, divisor *= growth)
        digits = (digits * 10) + (text_[at_] - '0');
    };
    read_digits(1);
    if (at_ < text_.size() && text_[at_] == '.') ++at_;
    read_digits(10);
    if (text_.substr(first, at_ - first) == ".") refuse(errors::formula_needs_digit);
    emit(Operation::number, digits / divisor);
  }

  void name() {
    const std::size_t first = at_;
    std::string word;
    while (at_ < text_.size() && is_letter(text_[at_])) word += lower(text_[at_++]);
    if (word == "dx" || word == "dy") {
      emit(word == "dx" ? Operation::dx : Operation::dy);
    } else if (word == "min" || word == "max") {
      expect('(');
      sum();
      expect(',');
      for (bool more = true; more; more = accept(',')) {
        sum();
        emit(word == "min" ? Operation::min : Operation::max);
      }
      expect(')');
    } else if (word == "abs" || word == "sqrt") {
      expect('(');
      sum();
      expect(')');
      emit(word == "abs" ? Operation::abs : Operation::sqrt);
    } else if (!distance(estimate_named(word))) {
      at_ = first;
      refuse(errors::formula_unknown_name, text_.substr(first, word.size()));
    }
  }
  // NOLINTEND(misc-no-recursion)

  /// Emits a built-in distance. False for an estimate that is none.
  bool distance(Estimate estimate) {
    using enum Operation;
    const auto emit_all = [this](std::initializer_list<Operation> operations) {
      for (const Operation operation : operations) emit(operation);
    };
    if (estimate == Estimate::given || estimate == Estimate::landmarks || estimate == Estimate::formula)
      return false;
    if (estimate == Estimate::zero) {
      emit(Operation::number, 0);
    } else if (estimate == Estimate::euclidean) {
      emit_all({dx, dx, multiply, dy, dy, multiply, add, sqrt});
    } else {
      emit_all({dx, dy, max});
      emit(Operation::number, diagonal_factor(estimate, rules_) - 1);
      emit_all({dx, dy, min, multiply, add});
    }
    return true;
  }

  /// The next character that is no space, or 0 at the end and after an error.
  char peek() {
    at_ = std::min(text_.find_first_not_of(spaces, at_), text_.size());
    return error_ || at_ == text_.size() ? '\0' : text_[at_];
  }

  bool accept(char wanted) {
    if (peek() != wanted) return false;
    ++at_;
    return true;
  }

  void expect(char wanted) {
    if (!accept(wanted)) refuse(errors::formula_needs_mark, join(wanted));
  }

  void emit(Operation operation, double number = 0) {
    formula_.program_.push_back({.operation = operation, .number = number});
  }

  template <class... Values>
  void refuse(const errors::Problem<Values...>& problem, std::type_identity_t<Values>... values) {
    if (!error_)
      error_ = fail_at({.column = static_cast<std::uint32_t>(at_ + 1)}, problem, values...).error();
  }

  std::string_view text_;
  Rules rules_;
  std::size_t at_ = 0;
  std::uint32_t depth_ = 0;
  Formula formula_;
  std::optional<Error> error_;
};

std::string with_usual_spelling(std::string text) {
  std::string word = text.substr(0, text.find_last_not_of(spaces) + 1);
  word.erase(0, word.find_first_not_of(spaces));
  std::ranges::transform(word, word.begin(), lower);
  if (word == "auto" || estimate_named(word) != Estimate::formula) return word;
  return text;
}

Result<Formula> Formula::parse(std::string_view text, double diagonal_cost) {
  if (text.size() > limits::formula_length) return fail(errors::formula_too_long, limits::formula_length);
  return Parser(text, diagonal_cost).run();
}

double Formula::operator()(double dx, double dy) const {
  // The top of the stack stays in `top`.
  double top = 0;
  std::size_t below = 0;
  const auto push = [&](double value) {
    stack_[below++] = top;
    return value;
  };
  const auto pop = [&] { return stack_[--below]; };
  for (const auto [operation, number] : program_) {
    switch (operation) {
    case Operation::number:
      top = push(number);
      break;
    case Operation::dx:
      top = push(dx);
      break;
    case Operation::dy:
      top = push(dy);
      break;
    case Operation::add:
      top = pop() + top;
      break;
    case Operation::subtract:
      top = pop() - top;
      break;
    case Operation::multiply:
      top = pop() * top;
      break;
    case Operation::divide:
      top = pop() / top;
      break;
    case Operation::power:
      top = power(pop(), top);
      break;
    case Operation::min:
    case Operation::max: {
      const double left = pop();
      top = pick(left, top, operation == Operation::min ? top < left : top > left);
      break;
    }
    case Operation::negate:
      top = -top;
      break;
    case Operation::abs:
      top = std::abs(top);
      break;
    case Operation::sqrt:
      top = std::sqrt(top);
      break;
    }
  }
  return top;
}

} // namespace wayfront
