#include "interruption.hpp"

#include <atomic>
#include <csignal>

namespace scanline {

bool wasInterrupted() {
    static std::atomic<bool> pressed;
    struct sigaction once{};
    once.sa_handler = [](int /*signal*/) {
        pressed = true;
    };
    once.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    sigaction(SIGINT, &once, nullptr);
    return pressed.exchange(false);
}

} // namespace scanline
