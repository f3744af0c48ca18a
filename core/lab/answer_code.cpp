#include "lab/answer_code.hpp"

#include "errors/lab.hpp"
#include "random.hpp"

#include <ranges>

namespace wayfront {
namespace {

using Digits = std::vector<std::uint8_t>;

constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; // Crockford's
constexpr std::uint32_t base = 32;
constexpr std::size_t owner_digits = 3;
constexpr std::size_t check_digits = 4;
constexpr std::size_t longest_code = 20'000;

void append_low_digits(Digits& digits, std::uint64_t number, std::size_t count) {
  for (; count > 0; --count, number /= base) digits.push_back(static_cast<std::uint8_t>(number % base));
}

void append_checksum(Digits& digits) {
  Digest digest;
  for (const std::uint8_t digit : digits) digest.add(digit);
  append_low_digits(digits, digest.value(), check_digits);
}

std::string plain_letters(std::string_view code) {
  std::string plain;
  for (char letter : code) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    if (letter == 'O') letter = '0';
    if (letter == 'I' || letter == 'L') letter = '1';
    if ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9')) plain += letter;
  }
  return plain;
}

} // namespace

void Digest::add(std::uint64_t number) { value_ = Random(value_ ^ number).next(); }

void Digest::add(std::string_view text) {
  for (const char letter : text) add(static_cast<unsigned char>(letter));
  add(text.size());
}

std::string write_answer_code(std::span<const Reply> answers, std::uint64_t owner) {
  Digits digits{1};
  for (const Reply& answer : std::views::reverse(answers)) {
    std::uint32_t carry = answer.choice;
    for (std::uint8_t& digit : digits) {
      carry += digit * answer.choices;
      digit = static_cast<std::uint8_t>(carry % base);
      carry /= base;
    }
    for (; carry > 0; carry /= base) append_low_digits(digits, carry, 1);
  }
  append_low_digits(digits, owner, owner_digits);
  append_checksum(digits);

  std::string code = "W1";
  for (std::size_t at = 0; at < digits.size(); ++at) {
    if (at % 4 == 0) code += '-';
    code += alphabet[digits[at]];
  }
  return code;
}

Result<ReplyReader> ReplyReader::open(std::string_view code, std::uint64_t owner) {
  const std::string plain = plain_letters(code);
  if (!plain.starts_with("W1")) {
    if (plain.size() > 8 && plain[0] == 'W' && plain[1] >= '2' && plain[1] <= '9')
      return fail(errors::code_newer);
    return fail(errors::not_an_answer_code);
  }
  const auto damaged = [] { return fail(errors::code_damaged); };
  Digits digits;
  for (const char letter : std::string_view(plain).substr(2)) {
    if (!alphabet.contains(letter) || digits.size() == longest_code) return damaged();
    digits.push_back(static_cast<std::uint8_t>(alphabet.find(letter)));
  }
  if (digits.size() <= owner_digits + check_digits) return damaged();

  Digits expected = digits;
  expected.resize(digits.size() - check_digits);
  append_checksum(expected);
  if (expected != digits) return damaged();

  expected.resize(digits.size() - check_digits - owner_digits);
  ReplyReader reader;
  reader.number_ = expected;
  append_low_digits(expected, owner, owner_digits);
  append_checksum(expected);
  if (expected != digits) return fail(errors::code_of_another);
  return reader;
}

std::uint32_t ReplyReader::next(std::uint32_t choices) {
  std::uint32_t rest = 0;
  for (std::uint8_t& digit : std::views::reverse(number_)) {
    rest = rest * base + digit;
    digit = static_cast<std::uint8_t>(rest / choices);
    rest %= choices;
  }
  while (!number_.empty() && number_.back() == 0) number_.pop_back();
  return rest;
}

} // namespace wayfront
