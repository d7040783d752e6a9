// A number that is being typed.
#pragma once

#include "scanline/input/buttons.hpp"

namespace scanline {

class NumberEntry {
public:
    void begin() { text_ = ""; }
    [[nodiscard]] bool active() const { return text_.has_value(); }
    [[nodiscard]] std::string text() const { return text_.value_or(""); }

    /// Enter ends it, and gives the number if it is one. Escape or a click ends it with nothing.
    std::optional<double> update(const Buttons& buttons);
    /// Ends it as Enter does.
    std::optional<double> finish();

private:
    std::optional<std::string> text_;
};

} // namespace scanline
