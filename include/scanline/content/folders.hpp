// Where the player's own files live: the XDG folders, or all under SCANLINE_HOME.
#pragma once

#include <filesystem>
#include <vector>

namespace scanline {

struct Folders {
    std::filesystem::path config;
    std::filesystem::path data;
    std::filesystem::path state;

    static Folders ofUser();

    [[nodiscard]] std::filesystem::path circuits() const { return data / "circuits"; }
    [[nodiscard]] std::filesystem::path recordings() const { return state / "recordings"; }
    [[nodiscard]] std::filesystem::path drafts() const { return state / "drafts"; }

    /// The player's own circuits, by name.
    [[nodiscard]] std::vector<std::filesystem::path> listCircuits() const;
    /// A fresh name for a recording. It removes the oldest, to leave ten with the new one, and
    /// never `spared`.
    [[nodiscard]] std::filesystem::path
    makeRoomForRecording(const std::filesystem::path& spared) const;
    /// Makes a fresh folder for a dumped frame.
    [[nodiscard]] std::filesystem::path makeDumpFolder() const;
};

} // namespace scanline
