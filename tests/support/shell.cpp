#include "support/shell.hpp"

#include "scanline/content/files.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <utility>

namespace scanline::test {

Process::Process(const std::string& script) {
    std::array<std::string, 3> words{"sh", "-c", script};
    const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(),
                                         nullptr};
    REQUIRE(posix_spawnp(&id_, "sh", nullptr, nullptr, arguments.data(), environ) == 0);
}

Process::~Process() {
    if (id_ != 0) {
        kill(id_, SIGTERM);
        wait();
    }
}

int Process::wait() {
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Shell::Shell() {
    std::string name = std::filesystem::temp_directory_path() / "scanline-XXXXXX";
    REQUIRE(mkdtemp(name.data()) != nullptr);
    folder_ = name;
    preamble_ = fmt::format("cd '{}'; unset DISPLAY; PATH='{}':$PATH; ", name,
                            dataFolder().parent_path().string());
    setVariable("SCANLINE_HOME", folder_ / "home");
    setVariable("ALSOFT_DRIVERS", "null");
}

Shell::~Shell() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Shell::read(const std::string& name) const {
    return readFile(folder_ / name, 64 * mebibyte);
}

void Shell::write(const std::string& name, const std::string& text) const {
    makeFolder((folder_ / name).parent_path());
    writeFile(folder_ / name, text);
}

void Shell::copyGame() const {
    require(
        fmt::format(R"sh(mkdir bin && cp "$(command -v scanline)" bin && cp -rs '{}' bin/data)sh",
                    std::filesystem::canonical(dataFolder()).string()));
}

void Shell::setVariable(const std::string& name, const std::string& value) {
    preamble_ += fmt::format("export {}='{}'; ", name, value);
}

Outcome Shell::run(const std::string& command) const {
    const int status = Process(fmt::format("{} ({}) >.out 2>.err", preamble_, command)).wait();
    return {status, read(".out"), read(".err")};
}

std::string Shell::output(const std::string& command) const {
    const Outcome outcome = run(command);
    REQUIRE_MESSAGE(outcome.status == 0, command, ": ", outcome.err);
    return outcome.out;
}

void Shell::require(const std::string& command) const {
    std::ignore = output(command);
}

Process Shell::start(const std::string& command) const {
    return Process(preamble_ + "exec " + command);
}

} // namespace scanline::test
