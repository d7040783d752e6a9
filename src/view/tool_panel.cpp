#include "scanline/view/tool_panel.hpp"

namespace scanline {

double drawTextPanel(Overlay& overlay, Point topLeft, double width,
                     std::span<const std::string> lines) {
    constexpr double pitch = 18;
    if (lines.empty()) {
        return topLeft.y;
    }
    const double bottom = topLeft.y + pitch * static_cast<double>(lines.size()) + 12;
    overlay.fill({topLeft.x, topLeft.y, topLeft.x + width, bottom}, ink::night.faded(0.92));
    double baseline = topLeft.y + 20;
    for (const std::string_view line : lines) {
        const Colour colour = line.data() == lines.front().data() ? ink::gold : white;
        const std::size_t tab = std::min(line.find('\t'), line.size());
        const std::string_view right = line.substr(std::min(tab + 1, line.size()));
        overlay.fitText(line.substr(0, tab), {topLeft.x + 10, baseline}, {10, colour},
                        width - 28 - overlay.widthOf(right, 10));
        overlay.text(right, {topLeft.x + width - 10, baseline}, {10, colour, Align::Right});
        baseline += pitch;
    }
    return bottom + 6;
}

} // namespace scanline
