// What the player has chosen.
#pragma once

#include "scanline/content/course.hpp"
#include "scanline/input/bindings.hpp"

namespace scanline {

struct Settings {
    // In per cent.
    int musicVolume = 80;
    int effectsVolume = 100;
    int renderScale = 100;
    int deadZone = 15;

    bool music = true;
    bool fullScreen = false;
    bool mph = false;
    bool calm = false;
    bool steeringHelp = false;
    bool manualGears = false;
    Bindings bindings{};
    Bindings bindingsForTwo = Bindings::forTwo();

    // As they were last time.
    std::string car{defaultCar};
    std::string circuit{defaultCircuit};
    std::string initials = "AAA";

    [[nodiscard]] const Bindings& bindingsFor(std::size_t players) const {
        return players > 1 ? bindingsForTwo : bindings;
    }

    bool operator==(const Settings&) const = default;
};

Settings readSettings(const Source& source);

/// The text of `saved` with those changes made that lead from `before` to `after`.
std::string mergedSettingsText(const Settings& saved, const Settings& before,
                               const Settings& after);

constexpr std::string_view initialLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";

/// Always three of `initialLetters`, whatever the settings hold.
std::string initialsOf(const Settings& settings);

} // namespace scanline
