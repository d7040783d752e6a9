#include "overlays.hpp"

#include "scanline/raster/probe.hpp"

#include <fmt/format.h>

#include <chrono>
#include <numeric>

namespace scanline {
namespace {

/// By the number of layers. They grow lighter, so the order shows without colour too.
constexpr std::array heatColours{black,         rgb(0x1a1450), rgb(0x4a1f8c),
                                 rgb(0x9a2a8a), rgb(0xdc4a54), rgb(0xf8862c),
                                 rgb(0xfcc83c), rgb(0xfcf8c0), white};

Size sizeOf(const Frame& frame) {
    return {frame.bounds.right, frame.bounds.bottom};
}

/// The quicker of two runs, the first of which warms the caches.
template <typename Work>
double millisecondsFor(Work work) {
    double least = unlimited;
    for (int run = 0; run < 2; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        least = std::min(least, std::chrono::duration<double, std::milli>(
                                    std::chrono::steady_clock::now() - start)
                                    .count());
    }
    return least;
}

} // namespace

std::pair<Sprite, double> mapOverdraw(const Frame& frame) {
    const std::vector<std::uint16_t> layers = countLayers(frame.list.runs(), sizeOf(frame));
    Canvas heat(sizeOf(frame));
    std::array<Pixel, heatColours.size()> pixels{};
    std::ranges::transform(heatColours, pixels.begin(), toPixel);
    std::ranges::transform(layers, heat.pixels().begin(), [&pixels](std::size_t count) {
        return pixels.at(std::min(count, pixels.size() - 1));
    });
    return {Sprite(heat, Border::Extended), std::accumulate(layers.begin(), layers.end(), 0.0) /
                                                static_cast<double>(layers.size())};
}

void drawOverdrawKey(Overlay& overlay, double meanLayers) {
    const Point corner{overlay.safe().right / 2 - 130, 104};
    overlay.fill({corner.x - 8, corner.y - 8, corner.x + 268, corner.y + 52}, ink::night);
    for (std::size_t layers = 1; layers < heatColours.size(); ++layers) {
        const double left = corner.x + 32.5 * static_cast<double>(layers - 1);
        overlay.fill({left, corner.y, left + 32, corner.y + 22}, heatColours.at(layers));
        overlay.text(fmt::format("{}{}", layers, layers + 1 == heatColours.size() ? "+" : ""),
                     {left + 16, corner.y + 17}, {11, layers > 4 ? black : white, Align::Centre});
    }
    overlay.text(fmt::format("{:.2f} layers a pixel", meanLayers), {corner.x + 130, corner.y + 42},
                 {11, white, Align::Centre});
}

std::vector<std::string> timeStages(const Session* session, const Course& course,
                                    const Frame& frame) {
    std::vector<std::string> lines{"TIME BY STAGE\tms"};
    const auto report = [&lines](std::string_view stage, double milliseconds) {
        lines.push_back(fmt::format("{}\t{:.3f}", stage, std::max(0.0, milliseconds)));
    };
    Frame spare;
    if (session != nullptr) {
        Session ahead = *session;
        report("one tick", millisecondsFor([&] { ahead.step({{session->player().controls}}); }));
    }
    const double marching = millisecondsFor([&] { spare.road.fill(*course.road, frame.camera); });
    report("line buffer", marching);
    if (session != nullptr) {
        report("draw list", millisecondsFor([&] {
                                session->drawWithHud(0, frame.bounds, spare);
                                spare.list.finish();
                            }) - marching);
    }
    Painter painter;
    Canvas canvas(sizeOf(frame));
    const auto painting = [&](std::span<const ShapeRun> runs) {
        return millisecondsFor([&] { painter.paint(runs, canvas); });
    };
    report("painting", painting(frame.list.runs()));
    const double blank = painting({});
    for (int kind = 0; kind <= static_cast<int>(DrawKind::Hud); ++kind) {
        std::vector<ShapeRun> runs;
        for (const Draw& draw : frame.list.draws()) {
            if (draw.kind == static_cast<DrawKind>(kind)) {
                std::ranges::copy(draw.runs(), std::back_inserter(runs));
            }
        }
        if (!runs.empty()) {
            report(fmt::format("   {} alone", nameOf(static_cast<DrawKind>(kind))),
                   painting(runs) - blank);
        }
    }
    return lines;
}

} // namespace scanline
