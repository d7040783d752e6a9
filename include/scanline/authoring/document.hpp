// A circuit's file while it is open in the studio: its text, its history and the road that it
// gives.
#pragma once

#include "scanline/content/review.hpp"
#include "scanline/game_mode/session.hpp"
#include "scanline/track/plan.hpp"

namespace scanline {

enum class EditKind : std::uint8_t {
    Fresh,
    Continued ///< one undo takes it back along with the edit before
};

/// Its text is always that of a valid circuit.
class Document {
public:
    /// Throws if the file is faulty. The ArtStore must outlast it. A shipped circuit's name stands
    /// for a copy in the current folder, which the first save makes.
    Document(const std::string& circuit, RaceChoice choice, ArtStore& art);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const std::string& text() const { return venue_->course.source().text; }
    [[nodiscard]] const VenuePtr& venue() const { return venue_; }
    [[nodiscard]] const Course& course() const { return venue_->course; }
    [[nodiscard]] const Plan& plan() const { return venue_->plan; }
    [[nodiscard]] std::span<const Warning> warnings() const { return warnings_; }
    [[nodiscard]] const Warning* warningAt(Origin origin) const;
    /// One that is about a segment, or anything in it.
    [[nodiscard]] const Warning* warningOf(const Segment& segment) const;

    /// Whether it has edits that are in no file.
    [[nodiscard]] bool edited() const { return text() != baseText_; }
    /// Why the file on disk cannot be shown, or nothing.
    [[nodiscard]] const std::string& diskFault() const { return diskFault_; }

    /// Throws a ContentError, and changes nothing, if the text is faulty.
    void edit(const std::string& text, EditKind kind = EditKind::Fresh);
    void undo();
    void redo();

    /// Follows the file and its pictures. Returns true if the file has changed under unsaved
    /// edits, which are then left alone.
    bool watch();
    /// Takes what is on disk. An undo brings back what it replaces.
    void reload();
    /// Returns false, having written nothing, if that would lose somebody else's changes.
    [[nodiscard]] bool save();
    void overwrite();

private:
    /// What an undo or a redo leads to.
    struct Step {
        std::string text;
        bool reload = false; ///< the way there or back is a change that was made elsewhere
    };

    void show(const std::string& text);
    /// Returns whether the step was a reload.
    bool travel(std::vector<Step>& from, std::vector<Step>& to);
    /// It changes whenever one of the files does.
    [[nodiscard]] std::uint64_t stamp() const;

    std::filesystem::path path_;
    RaceChoice choice_;
    ArtStore& art_;
    VenuePtr venue_;
    std::vector<Warning> warnings_; ///< in the order of the text
    std::string baseText_;          ///< what the file held when it was last shown or saved
    std::string diskFault_;
    std::uint64_t stamp_ = 0;
    std::uint64_t reportedChange_ = 0; ///< a hash of the text that `watch` last returned true for
    std::vector<Step> past_;
    std::vector<Step> future_;
    int reloadsUndone_ = 0; ///< since the file was last read or written
};

} // namespace scanline
