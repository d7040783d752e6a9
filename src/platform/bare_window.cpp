#include "scanline/platform/bare_window.hpp"

#include "conversions.hpp"
#include "display.hpp"

#include <SFML/Graphics.hpp>

#include <stdexcept>

namespace scanline {

struct BareWindow::Parts {
    sf::RenderWindow window;
    sf::Texture texture;
};

BareWindow::BareWindow(Size size) {
    probeRefreshRate(); // for its check that there is a display
    sf::err().rdbuf(nullptr);
    parts_ = std::make_unique<Parts>();
    parts_->window.create(sf::VideoMode(toVector(size).x, toVector(size).y), "Yardstick");
}

BareWindow::~BareWindow() = default;

void BareWindow::showNothing() {
    parts_->window.clear();
    parts_->window.display();
}

void BareWindow::show(const Canvas& canvas) {
    sf::Texture& texture = parts_->texture;
    const sf::Vector2u size = toVector(canvas.size());
    if (texture.getSize() != size) {
        if (!texture.create(size.x, size.y)) {
            throw std::runtime_error("the window is too large for the graphics driver");
        }
        parts_->window.setPosition({0, 0}); // what is off the screen would cost nothing to show
    }
    texture.update(bytesOf(canvas));
    parts_->window.draw(sf::Sprite(texture), sf::BlendNone);
    parts_->window.display();
}

} // namespace scanline
