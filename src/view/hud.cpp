#include "scanline/view/hud.hpp"

#include "scanline/view/engine.hpp"

#include <fmt/format.h>

#include "scanline/view/plan_drawing.hpp"
#include <array>
#include <cmath>
#include <ranges>

namespace scanline {
namespace {

/// A label and its figure on one plate. Returns the plate's height.
double drawReadout(Overlay& overlay, const HudItem& item, double top, bool leading) {
    constexpr double width = readoutWidth;
    const double height = leading ? 78 : 54;
    const double figure = leading ? 46 : 30;
    const double left =
        item.slot == HudSlot::Left ? overlay.safe().left : overlay.safe().right - width;
    const double baseline = top + (height + figure) / 2;
    const std::string value = formatValue(item.value, item.format) +
                              (item.outOf > 0 ? fmt::format("/{}", item.outOf) : "");
    const double room = width - 56 - overlay.widthOf(item.label, 22);
    overlay.plate({left, top, left + width, top + height});
    overlay.plate({left, top, left + 8, top + height}, leading ? ink::gold : ink::label);
    overlay.text(item.label, {left + 24, baseline}, {22, ink::label});
    overlay.fitText(value, {left + width - 20, baseline},
                    {figure, colourOf(item.tone), Align::Right}, room);
    return height + 8;
}

void drawClock(Overlay& overlay, const HudItem& item, Tick tick, bool calm) {
    const double top = overlay.safe().top;
    const bool alarm = item.tone == HudTone::Alarm;
    const double beat =
        alarm && !calm && item.value > 0 ? square(1 - wrap(toSeconds(tick - greenTick), 1)) : 0;
    const std::string value = formatValue(item.value, item.format);
    const double figure = item.format == HudFormat::Whole ? 80 : 62;
    const double half = std::max(125.0, overlay.widthOf(value, figure) / 2 + 30);
    overlay.plate({-half, top, half, top + 140}, alarm ? rgb(0xc4180f).faded(0.88) : ink::plate);
    overlay.text(item.label, {6, top + 34}, {22, alarm ? white : ink::label, Align::Centre});
    overlay.text(value, {-3, top + 86 + figure / 2 + 4 * beat},
                 {figure + 10 * beat, alarm ? white : ink::gold, Align::Centre});
}

void drawNotice(Overlay& overlay, const HudItem& item, double baseline, double height) {
    fmt::memory_buffer buffer; // which needs no heap
    fmt::format_to(std::back_inserter(buffer), "{}{}{}", item.label,
                   item.label.empty() || item.format == HudFormat::None ? "" : " ",
                   formatValue(item.value, item.format));
    const std::string_view words(buffer.data(), buffer.size());
    const bool aside = item.slot == HudSlot::Aside;
    overlay.text(words, {aside ? overlay.safe().left + 440 : 0, baseline},
                 {height, colourOf(item.tone), aside ? Align::Left : Align::Centre, ink::night});
}

/// A bar, or a picture with its label and figure. Returns the height that it takes.
double drawGear(Overlay& overlay, const Looks& looks, const HudItem& item, double bottom) {
    constexpr double width = 400;
    const double left = overlay.safe().left;
    if (item.format == HudFormat::Bar) {
        overlay.plate({left, bottom - 42, left + width, bottom});
        overlay.fitText(item.label, {left + 14, bottom - 13}, {16, ink::label}, 116);
        overlay.plate({left + 140, bottom - 32, left + width - 14, bottom - 10}, white.faded(0.16));
        if (item.value > 0) {
            overlay.plate({left + 140, bottom - 32, mix(left + 140, left + width - 14, item.value),
                           bottom - 10},
                          colourOf(item.tone));
        }
        return 48;
    }
    overlay.plate({left, bottom - 68, left + width, bottom});
    if (const auto found = looks.markers.find(item.picture); found != looks.markers.end()) {
        overlay.sprite(*found->second, {left + 44, bottom - 35}, 72);
    }
    overlay.fitText(item.label, {left + 92, bottom - 22}, {22, ink::label},
                    item.format == HudFormat::None ? 290 : 180);
    overlay.text(formatValue(item.value, item.format), {left + width - 18, bottom - 16},
                 {36, white, Align::Right});
    return 74;
}

void drawLapMap(Overlay& overlay, const Looks& looks, const Plan& plan, const Moment& moment,
                double top) {
    const World& world = moment.world;
    const double right = overlay.safe().right;
    const PlanDrawing drawing(plan, {right - 250, top + 20, right - 30, top + 150});
    overlay.plate({right - 280, top, right, top + 170}, ink::night.faded(0.55));
    drawing.draw(overlay, 4, white.faded(0.9));
    const auto mark = [&](const Car& car, Colour paint) {
        const Point point = drawing.pointAt(car.pose.distance);
        const bool own = world.isPlayer(car);
        overlay.disc(point, own ? 12 : 8, ink::night);
        overlay.disc(point, own ? 9 : 6, car.hulk() ? ink::night : paint);
    };
    const auto& rivals = looks.liveries.rivals;
    for (const Car& car : world.cars | std::views::reverse) {
        if (car.id != moment.followed->id) {
            mark(car, world.isPlayer(car) ? white : rivals[car.id % rivals.size()].body);
        }
    }
    mark(*moment.followed, ink::gold);
}

void drawSpeed(Overlay& overlay, const World& world, const Car& car, bool mph) {
    constexpr double mphPerMetrePerSecond = 3600 / 1609.344;
    constexpr int bars = 16;
    constexpr double width = 380;
    const double right = overlay.safe().right;
    const double left = right - width;
    const double bottom = overlay.safe().bottom;
    const EngineState engine = engineOf(world, car);
    const double speed = car.wrecked() ? 0 : std::abs(car.speed);
    overlay.begin("speed");
    overlay.plate({left, bottom - 140, right, bottom});
    for (int bar = 0; bar < bars; ++bar) {
        const double share = (bar + 0.5) / bars;
        const double x = left + 28 + bar * (width - 40) / bars;
        const Colour warm = share > 0.87 ? ink::alarm : ink::gold;
        const Colour colour = share > 0.62 ? warm : ink::label;
        overlay.plate({x, bottom - 126, x + 15, bottom - 102},
                      share < engine.revs && !car.wrecked() ? colour : white.faded(0.16));
    }
    overlay.text(
        formatValue(speed * (mph ? mphPerMetrePerSecond : kmhPerMetrePerSecond), HudFormat::Whole),
        {right - 104, bottom - 18}, {66, white, Align::Right});
    overlay.text(mph ? "mph" : "km/h", {right - 22, bottom - 18}, {20, ink::label, Align::Right});
    overlay.text(car.speed < -0.5 ? "R" : formatValue(engine.gear, HudFormat::Whole),
                 {left + 16, bottom - 18}, {36, ink::gold});
    if (const std::string_view advice = gearAdvice(world, car); !advice.empty()) {
        overlay.text(advice, {right, bottom - 156}, {30, ink::gold, Align::Right, ink::night});
    } else if (car.tow > 0.2 && !car.wrecked()) {
        overlay.text("SLIPSTREAM", {right, bottom - 156},
                     {26, ink::label.faded(car.tow), Align::Right, ink::night.faded(car.tow)});
    }
}

} // namespace

Colour colourOf(HudTone tone) {
    return std::array{white, ink::good, ink::alarm}.at(static_cast<std::size_t>(tone));
}

std::string formatValue(double value, HudFormat format) {
    if (format >= HudFormat::Bar) {
        return format == HudFormat::Out ? "OUT" : "";
    }
    if (format == HudFormat::Split) {
        return fmt::format("{:+.2f}", value);
    }
    if (format == HudFormat::BestTime && value == 0) {
        return "-";
    }
    if (format == HudFormat::LapTime || format == HudFormat::BestTime) {
        const auto hundredths = floorToInteger(value * 100 + 1e-6);
        return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60,
                           hundredths % 100);
    }
    return format == HudFormat::Signed ? fmt::format("{:+}", std::llround(value))
                                       : fmt::format("{}", std::llround(value));
}

void drawHud(Overlay& overlay, const Looks& looks, const Plan& plan, const Moment& moment,
             std::span<const HudItem> items) {
    const World& world = moment.world;
    const Car& car = *moment.followed;
    const ViewOptions& options = moment.options;
    double corner = overlay.safe().bottom;
    const double top = overlay.safe().top;
    BySide<double> stack{top, top};
    double notice = std::min(top + 250, -120.0); // so that two fit above the horizon
    for (const HudItem& item : items) {
        overlay.begin(item.label);
        if (item.slot == HudSlot::Clock) {
            drawClock(overlay, item, world.tick, options.calm);
        } else if (item.slot == HudSlot::Notice) {
            drawNotice(overlay, item, notice, 58);
            notice += 84;
        } else if (item.slot == HudSlot::Hint) {
            drawNotice(overlay, item, notice - 26, 28);
        } else if (item.slot == HudSlot::Aside) {
            drawNotice(overlay, item, top + 54, 26);
        } else if (item.slot == HudSlot::Corner) {
            corner -= drawGear(overlay, looks, item, corner);
        } else if (item.slot == HudSlot::Map) {
            drawLapMap(overlay, looks, plan, moment, stack.right);
        } else if (item.slot != HudSlot::Mirror) {
            double& next = stack[item.slot == HudSlot::Left ? Side::Left : Side::Right];
            next += drawReadout(overlay, item, next, next == top);
        }
    }
    drawSpeed(overlay, world, car, options.mph);
}

void drawStartingLights(Overlay& overlay, Tick tick) {
    constexpr double spacing = 128;
    constexpr double lingers = 1.1; // seconds after green
    const double sinceGreen = toSeconds(tick - greenTick);
    if (sinceGreen > lingers) {
        return;
    }
    const bool green = sinceGreen >= 0;
    const double opacity = progress(sinceGreen, lingers, lingers - 0.3);
    const double y = overlay.safe().top + 240;
    const double half = spacing * startingLights / 2 + 24;
    overlay.begin("lights");
    overlay.plate({-half, y - 72, half, y + 72}, ink::night.faded(0.92 * opacity));
    for (int light = 0; light < startingLights; ++light) {
        const Point centre{(light - (startingLights - 1) / 2.0) * spacing, y};
        const bool lit = green || light < lightsLit(tick);
        const Colour colour = green ? rgb(0x2ee85a) : rgb(0xff2a1f);
        overlay.disc(centre, 54, rgb(0x39415e).faded(opacity));
        overlay.disc(centre, 47, (lit ? colour : rgb(0x1a1420)).faded(opacity));
        if (lit) {
            overlay.disc(centre, 62, colour.faded(0.4 * opacity), 30);
            overlay.disc({centre.x - 8, y - 10}, 22, white.faded(0.7 * opacity), 36);
        }
    }
    if (green) {
        // In half of a split screen the road is just under the lights.
        const bool below = y + 190 < 0;
        overlay.text("GO!", below ? Point{0, y + 190} : Point{half + 130, y + 46},
                     {92, ink::good.faded(opacity), Align::Centre, ink::night.faded(opacity)});
    }
}

} // namespace scanline
