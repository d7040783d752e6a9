// Saves that are cut off by a kill, or by a disk that is full.
#include "scanline/authoring/document.hpp"
#include "scanline/content/circuit_text.hpp"
#include "scanline/content/saves.hpp"
#include "support/courses.hpp"
#include "support/pictures.hpp"
#include "support/player.hpp"
#include "support/stress.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace scanline::test {
namespace {

struct Saver : Player {
    Saver() {
        write("mine.json", drafts[0]);
        document = std::make_unique<Document>(*this / "mine.json", RaceChoice(), art);
        saveAll(0);
    }

    /// The settings, a score and an edit in the studio, each in one of two versions.
    void saveAll(std::size_t version) {
        Saves saves(folders());
        saves.change({.musicVolume = version == 0 ? 10 : 20});
        saves.enter("table", "name", {"id", version == 0 ? "OLD" : "NEW", "car", 100});
        document->edit(drafts.at(version));
        document->overwrite();
    }

    /// Runs in a process of its own, which must be waited for.
    static pid_t inChild(const std::function<void()>& work) {
        const pid_t child = fork();
        if (child == 0) {
            try {
                work();
            } catch (const ContentError&) {
                _exit(1);
            }
            _exit(0);
        }
        return child;
    }

    /// Requires each file to be whole, and returns how many are of the new version.
    [[nodiscard]] int countNew() const {
        const int volume = readSettings(readSource(*this / "home/settings.json")).musicVolume;
        const std::string initials =
            readRecords(readSource(*this / "home/records.json")).at("table").results.at(0).initials;
        REQUIRE((volume == 10 || volume == 20));
        REQUIRE(std::ranges::count(drafts, read("mine.json")) == 1);
        return (volume == 20 ? 1 : 0) + (initials == "NEW" ? 1 : 0) +
               (read("mine.json") == drafts[1] ? 1 : 0);
    }

    std::array<std::string, 2> drafts{starterText("old"), starterText("new")};
    ArtStore art = sharedArt();
    std::unique_ptr<Document> document;
};

TEST_CASE_FIXTURE(Saver, "a kill in the middle of saving leaves the old file or the new one, and "
                         "the next save tidies up") {
    const auto isWriting = [this] {
        std::error_code changing;
        return std::ranges::any_of(
            std::filesystem::recursive_directory_iterator(*this / ".", changing),
            [](const auto& entry) { return entry.path().extension() == ".part"; });
    };
    Random random(1982);
    int caughtWriting = 0;
    while (caughtWriting < shortOrLong(10, 200)) {
        const pid_t child = inChild([this] {
            for (std::size_t version = 1;; ++version) {
                saveAll(version % 2);
            }
        });
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(30'000)));
        while (!isWriting()) {
            if (waitpid(child, nullptr, WNOHANG) != 0) {
                FAIL("the saver has stopped");
            }
            std::this_thread::yield();
        }
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        caughtWriting += isWriting() ? 1 : 0;
        std::ignore = countNew();
        saveAll(1);
        saveAll(0);
        REQUIRE_FALSE(isWriting());
    }
}

TEST_CASE_FIXTURE(Saver, "a disk that fills in the middle of saving leaves the old files") {
    int status = 0;
    waitpid(inChild([this] {
                // Past this limit a write fails part of the way through, as it does on a full disk.
                const rlimit limit{100, 100};
                std::ignore = std::signal(SIGXFSZ, SIG_IGN);
                setrlimit(RLIMIT_FSIZE, &limit);
                saveAll(1);
            }),
            &status, 0);
    CHECK(WEXITSTATUS(status) == 1);
    CHECK(countNew() == 0);
    CHECK(output("find . -name '*.part'").empty());
    saveAll(1);
    CHECK(countNew() == 3);
}

} // namespace
} // namespace scanline::test
