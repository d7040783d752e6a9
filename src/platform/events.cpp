#include "events.hpp"

namespace scanline {
namespace {

constexpr double axisRange = 100;

constexpr bool agree(Key key, sf::Keyboard::Key code) {
    return static_cast<int>(key) == code;
}

// The game numbers keys, buttons and axes as SFML does.
static_assert(agree(Key::Escape, sf::Keyboard::Escape) && agree(Key::Space, sf::Keyboard::Space) &&
              agree(Key::Left, sf::Keyboard::Left) && keyCount == sf::Keyboard::KeyCount);
static_assert(mostPads == sf::Joystick::Count && buttonCount == sf::Joystick::ButtonCount &&
              axisCount == sf::Joystick::AxisCount);

std::optional<InputEvent> translateKey(const sf::Event& event, bool fullStopShifted) {
    if (event.key.code == sf::Keyboard::Unknown) {
        return std::nullopt;
    }
    const bool fullStop = fullStopShifted && event.key.code == sf::Keyboard::Semicolon;
    return KeyEvent{static_cast<Key>(fullStop ? sf::Keyboard::Period : event.key.code),
                    event.type == sf::Event::KeyPressed};
}

std::optional<InputEvent> translatePointer(const sf::Event& event) {
    if (event.type == sf::Event::MouseMoved) {
        return MouseEvent{event.mouseMove.x, event.mouseMove.y};
    }
    if (event.type == sf::Event::MouseWheelScrolled) {
        const sf::Event::MouseWheelScrollEvent& scroll = event.mouseWheelScroll;
        return MouseEvent{scroll.x,
                          scroll.y,
                          {},
                          scroll.wheel == sf::Mouse::VerticalWheel ? static_cast<int>(scroll.delta)
                                                                   : 0};
    }
    if (event.mouseButton.button != sf::Mouse::Left) {
        return std::nullopt;
    }
    return MouseEvent{event.mouseButton.x, event.mouseButton.y,
                      event.type == sf::Event::MouseButtonPressed};
}

} // namespace

std::optional<InputEvent> translate(const sf::Event& event, bool fullStopShifted) {
    switch (event.type) {
    case sf::Event::Closed:
        return CloseRequested{};
    case sf::Event::LostFocus:
        return FocusLost{};
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased:
        return translateKey(event, fullStopShifted);
    case sf::Event::TextEntered:
        return TextEvent{event.text.unicode};
    case sf::Event::MouseMoved:
    case sf::Event::MouseWheelScrolled:
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
        return translatePointer(event);
    case sf::Event::JoystickConnected:
        return describePad(event.joystickConnect.joystickId);
    case sf::Event::JoystickDisconnected:
        return PadLost{event.joystickConnect.joystickId};
    case sf::Event::JoystickButtonPressed:
    case sf::Event::JoystickButtonReleased:
        return PadButtonEvent{event.joystickButton.joystickId, event.joystickButton.button,
                              event.type == sf::Event::JoystickButtonPressed};
    case sf::Event::JoystickMoved:
        return PadAxisEvent{event.joystickMove.joystickId,
                            static_cast<Axis>(event.joystickMove.axis),
                            event.joystickMove.position / axisRange};
    default:
        return std::nullopt;
    }
}

PadFound describePad(unsigned pad) {
    PadFound found{.pad = pad, .buttons = sf::Joystick::getButtonCount(pad)};
    for (std::size_t index = 0; index < axisCount; ++index) {
        const auto axis = static_cast<sf::Joystick::Axis>(index);
        found.axes[index] = sf::Joystick::hasAxis(pad, axis);
        found.positions.at(index) = sf::Joystick::getAxisPosition(pad, axis) / axisRange;
    }
    return found;
}

} // namespace scanline
