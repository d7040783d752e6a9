#include "interruption.hpp"

#include <atomic>
#include <csignal>

namespace scanline {

Interruption takeInterruption() {
    static std::atomic<Interruption> pending;
    static const bool underNohup = std::signal(SIGHUP, SIG_IGN) == SIG_IGN;
    struct sigaction once{};
    once.sa_handler = [](int signal) {
        pending = signal == SIGINT ? Interruption::Close : Interruption::End;
    };
    once.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    sigaction(SIGINT, &once, nullptr);
    sigaction(SIGTERM, &once, nullptr);
    if (!underNohup) {
        sigaction(SIGHUP, &once, nullptr);
    }
    return pending.exchange(Interruption::None);
}

} // namespace scanline
