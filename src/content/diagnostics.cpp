#include "diagnostics.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <numeric>
#include <tuple>

namespace scanline {
namespace {

constexpr std::size_t mostShown = 100;
constexpr std::size_t excerptReach = 100; // bytes to either side of the caret
constexpr std::size_t longestName = 60;

std::size_t characterCount(std::string_view text) {
    const std::string shown = printable(text);
    return static_cast<std::size_t>(utf8::distance(shown.begin(), shown.end()));
}

std::string describeOne(const Source& source, std::size_t offset, std::string_view severity,
                        std::string_view message) {
    const std::string_view text = source.text;
    std::size_t line = 1;
    std::size_t start = utf8::starts_with_bom(source.text) ? std::min<std::size_t>(3, offset) : 0;
    for (std::size_t index = 0; index < offset; ++index) {
        if (text[index] == '\n' || (text[index] == '\r' && text.substr(index + 1, 1) != "\n")) {
            ++line;
            start = index + 1;
        }
    }
    const std::string_view before = text.substr(start, offset - start);
    const std::string_view lead =
        before.substr(before.size() - std::min(before.size(), excerptReach));
    const std::string_view rest = text.substr(offset, excerptReach);
    return fmt::format("{}:{}:{}: {}: {}\n{}{}\n{:>{}}", source.name, line,
                       characterCount(before) + 1, severity, printable(message), printable(lead),
                       printable(rest.substr(0, rest.find_first_of("\r\n"))), '^',
                       characterCount(lead) + 1);
}

/// Insertions, deletions, changes and swaps of neighbours.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> older(to.size() + 1);
    std::vector<std::size_t> previous(to.size() + 1);
    std::vector<std::size_t> row(to.size() + 1);
    std::ranges::iota(row, 0);
    for (std::size_t i = 1; i <= from.size(); ++i) {
        std::swap(older, previous);
        std::swap(previous, row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1,
                               previous[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

void Diagnostics::add(std::size_t offset, std::string message) {
    if (!full()) {
        faults_.push_back({std::min(offset, source_.text.size()), std::move(message)});
    }
    ++count_;
}

bool Diagnostics::full() const {
    return faults_.size() == mostShown;
}

void Diagnostics::throwIfAny() {
    if (count_ > 0) {
        throw ContentError(describe("error"));
    }
}

std::string Diagnostics::describe(std::string_view severity) {
    std::ranges::sort(faults_, {},
                      [](const Fault& fault) { return std::tie(fault.offset, fault.message); });
    std::vector<std::string> parts;
    parts.reserve(faults_.size() + 1);
    for (const Fault& fault : faults_) {
        parts.push_back(describeOne(source_, fault.offset, severity, fault.message));
    }
    if (count_ > faults_.size()) {
        parts.push_back(
            fmt::format("{}: and {} more {}s", source_.name, count_ - faults_.size(), severity));
    }
    return fmt::format("{}", fmt::join(parts, "\n"));
}

std::string printable(std::string_view text) {
    std::string shown = utf8::replace_invalid(std::string(text));
    std::ranges::replace_if(
        shown, [](unsigned char each) { return each < ' ' || each == 127; }, ' ');
    return shown;
}

std::string withCommas(std::size_t number) {
    return fmt::format("{}", fmt::group_digits(number));
}

std::string canonical(std::string_view name) {
    constexpr std::string_view spaces = " \t\r\n";
    name.remove_prefix(std::min(name.size(), name.find_first_not_of(spaces)));
    std::string lower(name.substr(0, name.find_last_not_of(spaces) + 1));
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

std::optional<std::string_view> nearestName(std::string_view name,
                                            std::span<const std::string_view> known) {
    const std::string typed = canonical(name.substr(0, longestName));
    std::optional<std::string_view> nearest;
    std::size_t toBeat = typed.size() / 3 + 2;
    for (const std::string_view candidate : known) {
        if (const std::size_t distance = editDistance(typed, candidate); distance < toBeat) {
            toBeat = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string unknownName(std::string_view what, std::string_view name,
                        std::span<const std::string_view> known) {
    const std::string fault = fmt::format("unknown {} `{}`", what, name.substr(0, longestName));
    if (const auto nearest = nearestName(name, known)) {
        return fmt::format("{}; `{}` is probably meant", fault, *nearest);
    }
    constexpr std::size_t mostListed = 32;
    if (known.size() > mostListed) {
        return fmt::format("{}; use one of the {} that are known, such as `{}`", fault,
                           known.size(), known.front());
    }
    return fmt::format("{}; use one of: {}", fault, fmt::join(known, ", "));
}

} // namespace scanline
