// The kinds of argument that several subcommands take.
#pragma once

#include "scanline/cli/options.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <charconv>

namespace scanline {

/// Decimal numbers between separators, each from `least` to `most`. Empty if any is not.
template <typename Number>
std::vector<Number> parseNumbers(const std::string& text, char separator, Number least,
                                 Number most) {
    std::vector<Number> numbers;
    for (const std::string& part : CLI::detail::split(text + separator, separator)) {
        Number number{};
        const char* end = part.data() + part.size();
        const auto [stop, failure] = std::from_chars(part.data(), end, number);
        const bool within = number >= least && number <= most;
        if (failure != std::errc() || stop != end || !within) {
            return {};
        }
        numbers.push_back(number);
    }
    return numbers;
}

/// CLI11's own conversion would read 010 as eight, and -1 as a huge number.
template <typename Number, typename Target>
CLI::Option* addNumber(CLI::App& app, const std::string& name, Target& target, Number least,
                       Number most, const std::string& help) {
    const auto take = [=, &target](const std::string& text) {
        const std::vector<Number> numbers = parseNumbers(text, ' ', least, most);
        if (numbers.size() != 1) {
            throw CLI::ValidationError(name,
                                       fmt::format("give a number from {} to {}", least, most));
        }
        target = numbers.front();
    };
    return app.add_option_function<std::string>(name, take, help)->type_name("N");
}

template <typename Number>
CLI::Option* addSteps(CLI::App& app, const std::string& name, std::optional<Steps<Number>>& target,
                      Number least, Number most, const std::string& help) {
    const auto take = [=, &target](const std::string& text) {
        const std::vector<Number> given = parseNumbers(text, ':', least, most);
        if (given.empty() || given.size() > 3 || (given.size() > 1 && given[1] < given[0]) ||
            (given.size() > 2 && given[2] * 1000 < 1)) {
            throw CLI::ValidationError(name,
                                       "give A, A:B or A:B:STEP, with A up to B and STEP above 0");
        }
        target = {given[0], given.size() > 1 ? given[1] : given[0],
                  given.size() > 2 ? given[2] : 1};
    };
    return app.add_option_function<std::string>(name, take, help)->type_name("A[:B[:STEP]]");
}

/// Two whole numbers, such as 640x360.
inline CLI::Option* addPair(CLI::App& app, const std::string& name, const std::string& form,
                            int least, int most, const std::function<void(int, int)>& use,
                            const std::string& help) {
    const auto take = [=](const std::string& text) {
        const std::vector<int> numbers =
            parseNumbers(CLI::detail::to_lower(text), form[1], least, most);
        if (numbers.size() != 2) {
            throw CLI::ValidationError(
                name, fmt::format("give {}, each from {} to {}", form, least, most));
        }
        use(numbers[0], numbers[1]);
    };
    return app.add_option_function<std::string>(name, take, help)->type_name(form);
}

template <typename Names>
CLI::Validator oneOf(const Names& names) {
    return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case);
}

} // namespace scanline
