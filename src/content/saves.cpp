#include "scanline/content/saves.hpp"

#include "ghost_file.hpp"

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <functional>
#include <future>
#include <mutex>
#include <utility>

namespace scanline {
namespace {

constexpr std::size_t largestSave = 64 * mebibyte;

/// Keeps other copies of the game out of a folder for as long as it lasts.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder)
        : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
        flock(descriptor_, LOCK_EX);
    }
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock() { close(descriptor_); }

private:
    int descriptor_;
};

std::filesystem::path ghostFile(const Folders& folders, const std::string& key) {
    return folders.data / "ghosts" / (key + ".json");
}

} // namespace

class Saves::Clerk {
public:
    /// A file that is missing, or cannot be had, reads as a fresh value.
    template <typename T>
    T load(const std::filesystem::path& path, T (*read)(const Source&)) {
        try {
            const FolderLock lock(path.parent_path());
            return readOrSetAside(path, read);
        } catch (const std::runtime_error& error) {
            report(error.what());
            return {};
        }
    }

    /// In the background, and in order. `merge` is given what the file holds by then.
    template <typename T, typename Merge>
    void update(const std::filesystem::path& path, T (*read)(const Source&), const Merge& merge) {
        last_ = std::async(std::launch::async, [=, this, before = std::move(last_)]() mutable {
            if (before.valid()) {
                before.get();
            }
            try {
                makeFolder(path.parent_path());
                const FolderLock lock(path.parent_path());
                writeFile(path, merge(readOrSetAside(path, read)), Durability::Synced);
            } catch (const std::runtime_error& error) {
                report(error.what());
            }
        });
    }

    void wait() const {
        if (last_.valid()) {
            last_.wait();
        }
    }

    std::vector<std::string> takeNotices() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(notices_, {});
    }

private:
    template <typename T>
    T readOrSetAside(const std::filesystem::path& path, T (*read)(const Source&)) {
        if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
            return {};
        }
        const Source source{path.string(), readFile(path, largestSave)};
        try {
            return read(source);
        } catch (const ContentError& error) {
            std::filesystem::path aside = path;
            for (int number = 1; std::filesystem::exists(aside); ++number) {
                aside = fmt::format("{}.kept-{}", path.string(), number);
            }
            const std::string_view faults = error.what();
            report(std::string(faults.substr(0, faults.find('\n'))));
            std::filesystem::rename(path, aside);
            report(fmt::format("{} could not be used, and is kept as {}", path.filename().string(),
                               aside.string()));
            return {};
        }
    }

    /// A folder that cannot be written is worth one notice, not one for each change.
    void report(const std::string& notice) {
        const std::scoped_lock lock(mutex_);
        if (reported_.insert(notice).second) {
            notices_.push_back(notice);
        }
    }

    std::mutex mutex_;
    std::set<std::string> reported_;
    std::vector<std::string> notices_;
    std::future<void> last_; ///< its destructor waits
};

Saves::Saves(std::optional<Folders> folders)
    : folders_(std::move(folders)), clerk_(std::make_unique<Clerk>()) {
    if (folders_) {
        settings_ = clerk_->load(folders_->config / "settings.json", readSettings);
        records_ = clerk_->load(folders_->data / "records.json", readRecords);
    }
}

Saves::~Saves() = default;

void Saves::change(const Settings& settings) {
    if (folders_ && settings != settings_) {
        clerk_->update(folders_->config / "settings.json", readSettings,
                       [before = settings_, settings](const Settings& saved) {
                           return mergedSettingsText(saved, before, settings);
                       });
    }
    settings_ = settings;
}

RecordTable Saves::table(const std::string& key) const {
    const auto found = records_.find(key);
    return found != records_.end() ? found->second : RecordTable{};
}

std::int64_t Saves::hiScore() const {
    std::int64_t highest = 0;
    for (const auto& [key, table] : records_) {
        highest = std::max(highest, table.hiScore());
    }
    return highest;
}

void Saves::enter(const std::string& key, const std::string& name, const Result& result) {
    const auto enterIn = [key, name, result](Records& records) {
        records[key].circuit = name;
        records[key].enter(result);
    };
    enterIn(records_);
    if (folders_) {
        clerk_->update(folders_->data / "records.json", readRecords, [enterIn](Records saved) {
            enterIn(saved);
            return recordsText(saved);
        });
    }
}

std::shared_ptr<const Ghost> Saves::ghost(const Course& course) {
    const std::string key = recordKey(course);
    if (folders_ && !ghosts_.contains(key)) {
        ghosts_[key] = clerk_->load(ghostFile(*folders_, key), readGhost);
    }
    return ghosts_[key];
}

void Saves::offer(const Course& course, const std::shared_ptr<const Ghost>& ghost) {
    const auto fasterOf = [ghost](const std::shared_ptr<const Ghost>& kept) {
        return kept && kept->lapTicks() <= ghost->lapTicks() ? kept : ghost;
    };
    const std::string key = recordKey(course);
    ghosts_[key] = fasterOf(ghosts_[key]);
    if (folders_) {
        clerk_->update(ghostFile(*folders_, key), readGhost,
                       [fasterOf](const std::shared_ptr<const Ghost>& saved) {
                           return ghostText(*fasterOf(saved));
                       });
    }
}

std::vector<std::string> Saves::takeNotices() {
    return clerk_->takeNotices();
}

std::vector<std::string> Saves::finish() {
    clerk_->wait();
    return takeNotices();
}

} // namespace scanline
