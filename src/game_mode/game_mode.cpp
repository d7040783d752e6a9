#include "scanline/game_mode/game_mode.hpp"

#include "scanline/view/overlay.hpp"

#include <ranges>
#include <utility>

namespace scanline {

GameMode::GameMode(Game& game, std::unique_ptr<Screen> first) : game_(game) {
    screens_.push_back(std::move(first));
}

std::vector<std::string> GameMode::advance(double seconds, Buttons& buttons) {
    constexpr double longestFrame = 0.1;
    constexpr Tick toastLength = toTicks(7);
    game_.sound.shots.clear();
    game_.sound.hush = false;
    for (ticksOwed_ += std::min(seconds, longestFrame) * ticksPerSecond; ticksOwed_ >= 1;
         ticksOwed_ -= 1) {
        stirred_ = stirred_ || !buttons.isIdle() || toastTicks_ > 0 || !screen().isStill();
        tick(buttons);
        buttons.consumePresses();
    }
    const Settings& settings = game_.settings();
    game_.sound.musicVolume =
        settings.music ? square(settings.musicVolume / 100.0) / square(0.8) : 0;
    game_.sound.effectsVolume = square(settings.effectsVolume / 100.0);
    for (const std::string& notice : game_.saves.takeNotices()) {
        game_.notify(notice);
    }
    if (!game_.notices.empty()) {
        constexpr std::size_t mostToasts = 4;
        toasts_.assign_range(
            game_.notices |
            std::views::drop(game_.notices.size() - std::min(game_.notices.size(), mostToasts)) |
            std::views::transform(printable));
        toastTicks_ = toastLength;
        stirred_ = true;
    }
    return std::exchange(game_.notices, {});
}

void GameMode::tick(const Buttons& buttons) {
    --toastTicks_;
    game_.prompts = buttons.prompts();
    takeGlobalKeys(buttons);
    Next next = game_.quit ? Next{} : screens_.back()->update(game_, buttons);
    if (next.move == Next::Move::Pop && screens_.size() == 1) {
        game_.quit = true;
    } else if (next.move == Next::Move::Pop) {
        screens_.pop_back();
    } else if (next.move != Next::Move::Stay) {
        if (next.move == Next::Move::Reset) {
            screens_.clear();
            game_.sound.hush = true; // or a fanfare would run on over the next lights
        }
        screens_.push_back(std::move(next.screen));
    }
}

void GameMode::takeGlobalKeys(const Buttons& buttons) {
    if (buttons.closeRequested()) {
        screens_.back()->close(game_);
    }
    const Session* shown = screen().session();
    const Bindings::Slots& slots = game_.settings().bindingsFor(
        shown != nullptr ? shown->world().players.size() : 1)[Action::Music];
    const bool driving = screen().mode() == Mode::Grid || screen().mode() == Mode::Racing;
    const bool music =
        !screen().takesAllKeys() && buttons.pressed(driving ? slots : outsideMenu(slots));
    if (music || buttons.pressed(Key::F11)) {
        Settings settings = game_.settings();
        bool& toggled = music ? settings.music : settings.fullScreen;
        toggled = !toggled;
        game_.saves.change(settings);
    }
}

void GameMode::draw(const Box& viewport, Frame& frame) {
    screens_.back()->draw(game_, 1 - ticksOwed_, viewport, frame);
    if (toastTicks_ > 0) {
        Overlay overlay(*game_.art.screenArt(), viewport, frame.list);
        const Rect& safe = overlay.safe();
        overlay.begin("notice");
        const double middle = screen().mode() == Mode::Title ? 240 : 0; // clear of its menu
        for (double bottom = safe.bottom - 168;
             const std::string& toast : toasts_ | std::views::reverse) {
            const double half = std::min(safe.right - middle, overlay.widthOf(toast, 22) / 2 + 30);
            overlay.plate({middle - half, bottom - 52, middle + half, bottom},
                          ink::night.faded(0.94));
            overlay.fitText(toast, {middle, bottom - 15}, {22, ink::gold, Align::Centre},
                            2 * half - 40);
            bottom -= 56;
        }
    }
    frame.list.finish();
    stirred_ = !screen().isStill();
}

Size GameMode::canvasSize(Size window) const {
    // A tool's pixels must be those that the mouse points at.
    const int scale = screen().mode() == Mode::Tool ? 100 : game_.settings().renderScale;
    return {std::max(1, window.width * scale / 100), std::max(1, window.height * scale / 100)};
}

} // namespace scanline
