// A copy of the studio's unsaved edits, which outlasts a crash or a logout.
#pragma once

#include "claims.hpp"
#include "scanline/authoring/document.hpp"
#include "scanline/content/folders.hpp"

namespace scanline {

class Draft {
public:
    /// With no folders nothing is kept. The Document must outlast it.
    Draft(const std::optional<Folders>& folders, Document& document);

    /// Whether an earlier studio left edits, which are yet to be restored or discarded.
    [[nodiscard]] bool isLeftOver() const { return leftOver_; }
    /// Whether the circuit's file has been written since those were made.
    [[nodiscard]] bool isOutdated() const;
    /// Makes them an edit of the Document. Throws, and keeps them, if they are no valid circuit.
    void restore();
    void discard();

    /// Keeps the Document's edits for as long as it has any. A write that fails throws, and is
    /// not tried again until the next edit.
    void follow();

private:
    Document& document_;
    std::optional<Claims> claims_;
    std::filesystem::path path_;
    std::string kept_; ///< the text that was last written
    bool leftOver_ = false;
};

} // namespace scanline
