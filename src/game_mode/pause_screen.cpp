#include "drive.hpp"

#include "scanline/game_mode/menu.hpp"

namespace scanline {
namespace {

class PauseScreen final : public Screen {
public:
    PauseScreen(Drive& drive, std::string_view heading) : drive_(drive), heading_(heading) {}

    Next update(Game& game, const Buttons& buttons) override {
        const Bindings& bindings =
            game.settings().bindingsFor(drive_.session().world().players.size());
        game.sound.setMusicOnly(game.sound.tune, 0);
        if (buttons.pressed(Key::F12) && game.tools.dumpFrame) {
            game.tools.dumpFrame(game, drive_.session(), drive_.script(), 0, shownSize_);
        }
        if (buttons.pressed(Key::F9) && game.tools.openStepper) {
            drive_.disqualify();
            return Next::push(game.tools.openStepper(drive_.session().venue(), drive_.script()));
        }
        // The gun's key and a pad's throttle confirm too, and the other player may still be racing.
        const bool slip = ++age_ < settling && buttons.pressed(MenuKey::Confirm) &&
                          !buttons.pressed(Key::Enter) &&
                          (buttons.pressed(bindings[Action::Fire]) ||
                           buttons.pressed(bindings[Action::Throttle]));
        const auto choice = slip ? std::nullopt : menu_.update(buttons, game.sound);
        if (choice == again || buttons.pressed(outsideMenu(bindings[Action::Restart]))) {
            return restart(game, drive_);
        }
        if (choice == options) {
            return Next::push(showOptions(&drive_.session()));
        }
        if (choice == title && game.series) {
            heading_ = "GIVE UP?";
            menu_ = Menu({resume, giveUp}, Menu::Ends::Apart);
        } else if (choice == giveUp) {
            drive_.finish();
            return Next::reset(game.series->giveUp(game));
        } else if (choice == title) {
            return Next::reset(showTitle());
        }
        return choice == resume || buttons.pressed(MenuKey::Back) ||
                       buttons.pressed(outsideMenu(bindings[Action::Pause]))
                   ? Next::pop()
                   : Next{};
    }

    void draw(Game& game, double /*lag*/, const Box& viewport, Frame& frame) override {
        shownSize_ = {viewport.width(), viewport.height()};
        drive_.session().drawWithHud(0, viewport, frame);
        Overlay overlay(*game.art.screenArt(), viewport, frame.list);
        overlay.begin("paused");
        overlay.dim(ink::night.faded(0.6));
        overlay.text(heading_, {0, -150}, {92, white, Align::Centre, ink::night});
        menu_.draw(overlay, {0, -90});
        if (!drive_.counts()) {
            overlay.text("This race sets no record.", {0, 240},
                         {28, white, Align::Centre, ink::night});
        }
        drawKeyHints(overlay, {{game.prompts({Key::F9}),
                                drive_.counts() ? "STEPPER, AND NO RECORD" : "STEPPER"},
                               {game.prompts({Key::F12}), "DUMP FRAME"}});
    }

    [[nodiscard]] Mode mode() const override { return Mode::Paused; }
    [[nodiscard]] bool isStill() const override { return true; }
    [[nodiscard]] const Session* session() const override { return &drive_.session(); }

private:
    static constexpr Tick settling = toTicks(1.5);
    static constexpr std::string_view resume = "RESUME";
    static constexpr std::string_view again = "RESTART";
    static constexpr std::string_view options = "OPTIONS";
    static constexpr std::string_view title = "TITLE";
    static constexpr std::string_view giveUp = "END IT HERE";

    Drive& drive_;
    std::string_view heading_;
    // Up is the throttle too, which a player may hold before resuming.
    Menu menu_{{resume, again, options, title}, Menu::Ends::Apart};
    Tick age_ = 0;
    Size shownSize_{1280, 720};
};

} // namespace

std::unique_ptr<Screen> showPause(Drive& drive, std::string_view heading) {
    return std::make_unique<PauseScreen>(drive, heading);
}

} // namespace scanline
