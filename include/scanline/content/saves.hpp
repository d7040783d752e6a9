// The player's settings, records and ghosts. Changes show at once, and are written in the
// background.
#pragma once

#include "scanline/content/folders.hpp"
#include "scanline/content/records.hpp"
#include "scanline/content/settings.hpp"

namespace scanline {

/// Each write takes a lock, reads the file again and merges, so two running copies lose nothing.
/// No failure throws: each becomes a notice, and the game plays on.
class Saves {
public:
    /// With no folders nothing is read or written.
    explicit Saves(std::optional<Folders> folders);
    Saves(const Saves&) = delete;
    Saves& operator=(const Saves&) = delete;
    /// Waits until all is written.
    ~Saves();

    [[nodiscard]] const std::optional<Folders>& folders() const { return folders_; }

    [[nodiscard]] const Settings& settings() const { return settings_; }
    void change(const Settings& settings);

    [[nodiscard]] const Records& records() const { return records_; }
    [[nodiscard]] RecordTable table(const std::string& key) const;
    [[nodiscard]] RecordTable table(const Course& course) const { return table(recordKey(course)); }
    /// The highest on any circuit.
    [[nodiscard]] std::int64_t hiScore() const;
    void enter(const std::string& key, const std::string& name, const Result& result);
    void enter(const Course& course, const Result& result) {
        enter(recordKey(course), course.circuit.name, result);
    }

    /// Null if there is none.
    std::shared_ptr<const Ghost> ghost(const Course& course);
    /// It is kept if no faster one is.
    void offer(const Course& course, const std::shared_ptr<const Ghost>& ghost);

    /// What has gone wrong since the last call.
    std::vector<std::string> takeNotices();
    /// The same, once all is written.
    std::vector<std::string> finish();

private:
    class Clerk;

    std::optional<Folders> folders_;
    Settings settings_;
    Records records_;
    std::map<std::string, std::shared_ptr<const Ghost>> ghosts_;
    std::unique_ptr<Clerk> clerk_;
};

} // namespace scanline
