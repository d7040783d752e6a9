#include "scanline/content/settings.hpp"

#include "json_reader.hpp"

#include <nlohmann/json.hpp>

namespace scanline {
namespace {

struct Percentage {
    std::string_view key;
    int Settings::* member;
    Range range;
};

constexpr std::array percentages{Percentage{"music_volume", &Settings::musicVolume, {0, 100}},
                                 Percentage{"effects_volume", &Settings::effectsVolume, {0, 100}},
                                 Percentage{"render_scale", &Settings::renderScale, {30, 100}},
                                 Percentage{"dead_zone", &Settings::deadZone, {0, 50}}};

constexpr auto switches = std::to_array<std::pair<std::string_view, bool Settings::*>>(
    {{"music", &Settings::music},
     {"full_screen", &Settings::fullScreen},
     {"mph", &Settings::mph},
     {"calm", &Settings::calm},
     {"steering_help", &Settings::steeringHelp},
     {"manual_gears", &Settings::manualGears}});

constexpr auto settingTexts = std::to_array<std::pair<std::string_view, std::string Settings::*>>(
    {{"car", &Settings::car}, {"circuit", &Settings::circuit}, {"initials", &Settings::initials}});

constexpr auto bindingSets = std::to_array<std::pair<std::string_view, Bindings Settings::*>>(
    {{"controls", &Settings::bindings}, {"two_player_controls", &Settings::bindingsForTwo}});

std::optional<Input> readInput(const Value& value) {
    if (value.is(JsonType::Null)) {
        return std::nullopt;
    }
    std::vector<std::string> names;
    names.reserve(Input::count);
    for (std::size_t index = 0; index < Input::count; ++index) {
        names.push_back(Input::numbered(index).name());
    }
    return Input::numbered(
        value.choice("input", std::vector<std::string_view>(names.begin(), names.end())));
}

void readBindings(Fields& fields, Bindings& bindings) {
    for (std::size_t action = 0; action < actionNames.size(); ++action) {
        if (const auto list = fields.find(actionNames.at(action))) {
            const auto inputs = list->array<std::tuple_size_v<Bindings::Slots>>(readInput);
            for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
                bindings.bind(static_cast<Action>(action), slot, inputs.at(slot));
            }
        }
    }
}

nlohmann::json settingsJson(const Settings& settings) {
    nlohmann::json json{{"format", 1}};
    for (const Percentage& each : percentages) {
        json[each.key] = settings.*each.member;
    }
    for (const auto& [key, member] : switches) {
        json[key] = settings.*member;
    }
    for (const auto& [key, member] : settingTexts) {
        json[key] = settings.*member;
    }
    for (const auto& [key, member] : bindingSets) {
        for (std::size_t action = 0; action < actionNames.size(); ++action) {
            for (const std::optional<Input>& input :
                 (settings.*member)[static_cast<Action>(action)]) {
                json[key][actionNames.at(action)].push_back(input ? nlohmann::json(input->name())
                                                                  : nlohmann::json());
            }
        }
    }
    return json;
}

} // namespace

Settings readSettings(const Source& source) {
    return readDataFile(source, [](Fields& fields) {
        Settings settings;
        for (const Percentage& each : percentages) {
            fields.update(each.key, settings.*each.member,
                          [&each](const Value& value) { return value.whole(each.range); });
        }
        for (const auto& [key, member] : switches) {
            fields.update(key, settings.*member, &Value::flag);
        }
        for (const auto& [key, member] : settingTexts) {
            fields.update(key, settings.*member, &Value::text);
        }
        for (const auto& [key, member] : bindingSets) {
            if (const auto controls = fields.find(key)) {
                controls->object(
                    [&bindings = settings.*member](Fields& each) { readBindings(each, bindings); });
            }
        }
        return settings;
    });
}

std::string mergedSettingsText(const Settings& saved, const Settings& before,
                               const Settings& after) {
    const nlohmann::json changes = nlohmann::json::diff(settingsJson(before), settingsJson(after));
    return settingsJson(saved).patch(changes).dump(2, ' ', false,
                                                   nlohmann::json::error_handler_t::replace) +
           '\n';
}

std::string initialsOf(const Settings& settings) {
    const bool usable = settings.initials.size() == 3 &&
                        settings.initials.find_first_not_of(initialLetters) == std::string::npos;
    return usable ? settings.initials : Settings().initials;
}

} // namespace scanline
