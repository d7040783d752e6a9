#include "scanline/authoring/document.hpp"

#include "scanline/content/circuit_text.hpp"

#include <fmt/core.h>

#include <functional>
#include <ranges>
#include <utility>

namespace scanline {

Document::Document(const std::string& circuit, RaceChoice choice, ArtStore& art)
    : path_(findCircuit(circuit)), choice_(std::move(choice)), art_(art) {
    const std::filesystem::path original = path_;
    if (isShipped(circuit)) {
        path_ = original.filename();
    }
    const bool onDisk = std::filesystem::exists(path_);
    baseText_ = readSource(onDisk ? path_ : original).text;
    if (!onDisk) {
        baseText_ = setMember(baseText_, 0, "$schema", fmt::format(R"("{}")", schemaFile));
    }
    show(baseText_);
    stamp_ = onDisk ? 0 : stamp(); // a copy that is yet to be made is not a missing file
}

void Document::show(const std::string& text) {
    venue_ = openVenue(asItsAuthorMeant(buildCourse({path_.string(), text}, choice_)), art_);
    warnings_ = reviewRoad(course());
    warnings_.append_range(reviewLettering(course(), art_));
    std::ranges::sort(warnings_, {}, &Warning::origin);
}

const Warning* Document::warningAt(Origin origin) const {
    const auto found = std::ranges::lower_bound(warnings_, origin, {}, &Warning::origin);
    return found != warnings_.end() && found->origin == origin ? &*found : nullptr;
}

const Warning* Document::warningOf(const Segment& segment) const {
    const Warning* found = warningAt(segment.origin);
    const auto search = [&](const auto& items, auto originOf) {
        for (const auto& item : items) {
            found = found != nullptr ? found : warningAt(std::invoke(originOf, item));
        }
    };
    search(segment.props, &Prop::origin);
    search(segment.features, &Feature::origin);
    search(segment.gems, [](const GemTrail& trail) { return trail.first.origin; });
    return found;
}

void Document::edit(const std::string& text, EditKind kind) {
    constexpr std::size_t mostHistory = 256 * mebibyte;
    if (text.size() > largestJsonFile) {
        throw ContentError(path_, "this would take the file past the limit of 4 MiB");
    }
    std::string before = this->text();
    show(text);
    if (before == text) {
        return;
    }
    future_.clear();
    if (kind == EditKind::Fresh || past_.empty()) {
        past_.push_back({std::move(before)});
    }
    if (past_.size() * text.size() > mostHistory) {
        past_.erase(past_.begin());
    }
}

bool Document::travel(std::vector<Step>& from, std::vector<Step>& to) {
    if (from.empty()) {
        return false;
    }
    Step left{text(), from.back().reload};
    show(from.back().text);
    from.pop_back();
    return to.emplace_back(std::move(left)).reload;
}

void Document::undo() {
    reloadsUndone_ += travel(past_, future_) ? 1 : 0;
}

void Document::redo() {
    reloadsUndone_ -= travel(future_, past_) && reloadsUndone_ > 0 ? 1 : 0;
}

std::uint64_t Document::stamp() const {
    Hasher hasher;
    const auto add = [&hasher](const std::filesystem::path& file) {
        std::error_code missing;
        hasher.add(std::filesystem::last_write_time(file, missing).time_since_epoch().count(),
                   std::filesystem::file_size(file, missing));
    };
    const std::filesystem::path folder = std::filesystem::absolute(path_).parent_path();
    add(path_);
    for (const auto& [name, picture] : course().pictures) {
        add(folder / name);
    }
    // A picture that is missing or damaged is among the names that the fault quotes.
    for (const auto quoted :
         diskFault_ | std::views::split('`') | std::views::drop(1) | std::views::stride(2)) {
        add(folder / std::string_view(quoted));
    }
    return hasher.value();
}

bool Document::watch() {
    if (const std::uint64_t now = stamp(); std::exchange(stamp_, now) == now) {
        return false;
    }
    if (!edited()) {
        reload();
        return false;
    }
    try {
        const std::string onDisk = readSource(path_).text;
        if (onDisk != baseText_) {
            const std::uint64_t change = std::hash<std::string>()(onDisk);
            return std::exchange(reportedChange_, change) != change;
        }
        show(text());
        diskFault_.clear();
    } catch (const ContentError& error) {
        diskFault_ = error.what();
    }
    return false;
}

void Document::reload() {
    try {
        const std::string onDisk = readSource(path_).text;
        const bool changed = onDisk != text();
        edit(onDisk);
        if (changed) {
            past_.back().reload = true;
        }
        baseText_ = text();
        reloadsUndone_ = 0;
        diskFault_.clear();
    } catch (const ContentError& error) {
        diskFault_ = error.what();
    }
}

bool Document::save() {
    if (reloadsUndone_ > 0 ||
        (std::filesystem::exists(path_) && readSource(path_).text != baseText_)) {
        return false;
    }
    overwrite();
    return true;
}

void Document::overwrite() {
    const bool fresh = !std::filesystem::exists(path_);
    writeFile(path_, text(), Durability::Synced);
    baseText_ = text();
    reloadsUndone_ = 0;
    diskFault_.clear();
    if (fresh) {
        putSchemaBeside(path_);
    }
}

} // namespace scanline
