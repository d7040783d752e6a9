#include "json_reader.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <tuple>
#include <utf8.h>
#include <utility>

namespace scanline {
namespace {

std::string subject(std::string_view name) {
    return name.empty() ? "the file" : fmt::format("`{}`", name);
}

std::string_view describeType(JsonType type) {
    constexpr std::array<std::string_view, 6> names{"null",           "true or false", "a number",
                                                    "text in quotes", "a list",        "an object"};
    return names.at(static_cast<std::size_t>(type));
}

} // namespace

void Value::fault(std::string message) const {
    if (node_ != nullptr) {
        diagnostics_->add(node_->offset, std::move(message));
    }
}

void Value::keyFault(std::string message) const {
    diagnostics_->add(node_->keyOffset, std::move(message));
}

bool Value::expect(JsonType type, std::string_view wanted) const {
    if (node_ != nullptr && !is(type)) {
        const bool item = !name_.empty() && node_->key.empty();
        fault(fmt::format("{}{} must be {}, not {}", item ? "each of " : "", subject(name_), wanted,
                          describeType(node_->type)));
    }
    return is(type);
}

double Value::number(const Range& range) const {
    if (!is(JsonType::Number)) {
        std::ignore = expect(JsonType::Number,
                             range.unit.empty() ? "a plain number"
                                                : fmt::format("a plain number, in {}", range.unit));
        return std::clamp(1.0, range.least, range.most);
    }
    if (node_->number < range.least || node_->number > range.most) {
        fault(fmt::format("{} must be from {} to {}{}{}", subject(name_), range.least, range.most,
                          range.unit.empty() ? "" : " ", range.unit));
    }
    return std::clamp(node_->number, range.least, range.most);
}

int Value::whole(const Range& range) const {
    const double value = number(range);
    if (value != std::floor(value)) {
        fault(subject(name_) + " must be a whole number");
    }
    return static_cast<int>(value);
}

bool Value::flag() const {
    return expect(JsonType::Flag, "true or false") && node_->number != 0;
}

std::string Value::text() const {
    return expect(JsonType::Text, "text in quotes") ? node_->text : "";
}

std::string Value::label(std::size_t longest) const {
    std::string words = printable(text());
    if (std::cmp_greater(utf8::distance(words.begin(), words.end()), longest)) {
        fault(fmt::format("{} is longer than the limit of {} characters", subject(name_), longest));
    }
    return words;
}

Colour Value::colour() const {
    Colour opaque = shade();
    opaque.alpha = 1;
    return opaque;
}

Colour Value::shade() const {
    std::string digits = canonical(text());
    digits += digits.size() == 7 ? "ff" : "";
    std::uint32_t bits = 0;
    const char* end = digits.data() + digits.size();
    const bool valid = digits.size() == 9 && digits[0] == '#' &&
                       std::from_chars(digits.data() + 1, end, bits, 16).ptr == end;
    if (!valid && is(JsonType::Text)) {
        fault(subject(name_) + " must be a colour such as \"#1f6fd6\"");
    }
    return rgb(bits >> 8U).faded((bits & 0xffU) / 255.0);
}

std::size_t Value::choice(std::string_view what, std::span<const std::string_view> known) const {
    const auto found = std::ranges::find(known, canonical(text()));
    if (found != known.end()) {
        return static_cast<std::size_t>(found - known.begin());
    }
    if (is(JsonType::Text)) {
        fault(diagnostics_->full() ? "" : unknownName(what, node_->text, known));
    }
    return 0;
}

std::vector<Value> Value::items(std::size_t least, std::size_t most) const {
    std::vector<Value> values;
    if (!expect(JsonType::List, "a list in [ ]")) {
        return values;
    }
    const std::size_t count = node_->children.size();
    if (count > most) {
        fault(fmt::format("{} has {} items; the limit is {}", subject(name_), count,
                          withCommas(most)));
    } else if (count < least) {
        fault(fmt::format("{} has {} items; it needs at least {}", subject(name_), count, least));
    } else {
        for (const JsonNode& child : node_->children) {
            values.emplace_back(&child, name_, *diagnostics_);
        }
    }
    return values;
}

std::vector<Value> Value::members() const {
    std::vector<Value> values;
    if (expect(JsonType::Object, "an object in { }")) {
        for (const JsonNode& child : node_->children) {
            values.emplace_back(&child, child.key, *diagnostics_);
        }
    }
    return values;
}

Fields::Fields(const Value& object) : object_(object) {
    for (const Value& member : object.members()) {
        keys_.push_back(canonical(member.name()));
    }
}

std::optional<Value> Fields::find(std::string_view key) {
    asked_.push_back(key);
    std::optional<Value> found;
    for (std::size_t index = 0; index < keys_.size(); ++index) {
        const JsonNode& member = object_.node_->children[index];
        if (keys_[index] == key && found) {
            object_.diagnostics_->add(member.keyOffset,
                                      fmt::format("`{}` is given twice; keep one", key));
        } else if (keys_[index] == key) {
            found.emplace(&member, key, *object_.diagnostics_);
        }
    }
    return found;
}

Value Fields::operator[](std::string_view key) {
    const std::optional<Value> found = find(key);
    if (!found) {
        missing_.push_back(key);
    }
    return found.value_or(Value(nullptr, key, *object_.diagnostics_));
}

double Fields::number(std::string_view key, const Range& range, double otherwise) {
    const std::optional<Value> found = find(key);
    return found ? found->number(range) : otherwise;
}

bool Fields::flag(std::string_view key) {
    const std::optional<Value> found = find(key);
    return found && found->flag();
}

void Fields::requireFormat(int newest) {
    const std::optional<Value> format = find("format");
    if (format && format->whole({1, 1e9}) > newest) {
        format->fault(
            fmt::format("this file is of a newer format; this game reads format {}", newest));
        object_.diagnostics_->throwIfAny(); // nothing else in it can be judged
    }
}

void Fields::reportStrays() {
    Diagnostics& diagnostics = *object_.diagnostics_;
    for (std::size_t index = 0; index < keys_.size(); ++index) {
        if (std::ranges::contains(asked_, keys_[index])) {
            continue;
        }
        const JsonNode& member = object_.node_->children[index];
        if (diagnostics.full()) {
            diagnostics.add(member.keyOffset, {});
            continue;
        }
        diagnostics.add(member.keyOffset, unknownName("key", member.key, asked_));
        std::erase(missing_, nearestName(member.key, asked_));
    }
    if (object_.is(JsonType::Object)) {
        for (const std::string_view key : missing_) {
            object_.fault(fmt::format("`{}` is missing here", key));
        }
    }
}

} // namespace scanline
