#include "blitter.hpp"

#include <SFML/Window/Context.hpp>

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>

#include <stdexcept>

namespace scanline {

Blitter::Blitter() {
    if (!sf::Context::isExtensionAvailable("GL_ARB_framebuffer_object")) {
        throw std::runtime_error("the graphics driver is too old; the window needs OpenGL 3.0");
    }
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glGenFramebuffers(1, &framebuffer_);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
}

Blitter::~Blitter() {
    glDeleteFramebuffers(1, &framebuffer_);
    glDeleteTextures(1, &texture_);
}

void Blitter::resize(Size size) {
    // With no size named for its channels, the texture is stored as BGRA, as a window is.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, GL_BGRA,
                 GL_UNSIGNED_INT_8_8_8_8_REV, nullptr);
    if (glGetError() != GL_NO_ERROR) {
        throw std::runtime_error("the window is too large for the graphics driver");
    }
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
    size_ = size;
}

void Blitter::blit(const Canvas& canvas, Size window) {
    if (canvas.size() != size_) {
        resize(canvas.size());
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size_.width, size_.height, GL_BGRA,
                    GL_UNSIGNED_INT_8_8_8_8_REV, canvas.pixels().data());
    // OpenGL counts a window's rows from the bottom.
    glBlitFramebuffer(0, 0, size_.width, size_.height, 0, window.height, window.width, 0,
                      GL_COLOR_BUFFER_BIT, size_ == window ? GL_NEAREST : GL_LINEAR);
}

} // namespace scanline
