// Runs programs as a user would, in a folder that is thrown away afterwards.
#pragma once

#include <filesystem>
#include <string>
#include <sys/types.h>

namespace scanline::test {

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// A program running in the background. It is killed when this goes.
class Process {
public:
    explicit Process(const std::string& script);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// The exit status, or 128 plus the signal.
    int wait();

private:
    pid_t id_ = 0;
};

/// Its commands find `scanline` on the path, and no display, sound card or saved file of the
/// user's.
class Shell {
public:
    Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    ~Shell();

    [[nodiscard]] std::filesystem::path operator/(const std::string& name) const {
        return folder_ / name;
    }
    [[nodiscard]] std::string read(const std::string& name) const;
    void write(const std::string& name, const std::string& text) const;

    /// Makes bin/scanline, whose bin/data holds links that a test may replace.
    void copyGame() const;
    void setVariable(const std::string& name, const std::string& value);
    [[nodiscard]] Outcome run(const std::string& command) const;
    /// Runs a command that must succeed, and returns what it printed.
    [[nodiscard]] std::string output(const std::string& command) const;
    void require(const std::string& command) const;
    [[nodiscard]] Process start(const std::string& command) const;

private:
    std::filesystem::path folder_;
    std::string preamble_;
};

} // namespace scanline::test
