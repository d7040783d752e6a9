// The readers of the files that every kind of race shares.
#pragma once

#include "json_reader.hpp"
#include "scanline/content/course.hpp"

namespace scanline {

/// Lower-case letters, digits and hyphens, so that it cannot lead out of a folder.
bool isPlainName(std::string_view name);

/// Checks the names of pictures: those that ship with the game, and an author's PNG files.
class PictureReader {
public:
    /// Without a Course to put them in, an author's files are refused.
    explicit PictureReader(Course* course = nullptr) : course_(course) {}

    /// A faulty name reads as empty.
    std::string operator()(const Value& value);
    [[nodiscard]] bool isAuthors() const { return course_ != nullptr; }
    /// Whether an object's own picture is too light behind its panel for white text.
    [[nodiscard]] bool isPaleBehindPanel(const ObjectType& type) const;

private:
    void loadOwn(const std::string& name);

    Course* course_;
    std::size_t pixels_ = 0;
};

Catalogue readCatalogue(Shelf& shelf);

/// Adds the members of `objects` to a catalogue, in place of any of the same name.
void readObjectTypes(const Value& objects, Catalogue& catalogue, PictureReader& picture);

/// Looks objects up by name. The catalogue must not change meanwhile.
class ObjectNames {
public:
    explicit ObjectNames(const Catalogue& catalogue);

    ObjectId operator()(const Value& value) const {
        return static_cast<ObjectId>(value.choice("object", names_));
    }
    [[nodiscard]] ObjectId idOf(std::string_view name) const;

private:
    std::vector<std::string_view> names_;
};

constexpr std::string_view defaultTheme = "meadow";

// These two fill in the Course's theme and dressing, and may add to its catalogue.
void readShippedTheme(const std::string& name, Course& course);
/// A circuit's `theme`: a shipped one's name, or an object that builds on one.
void readTheme(const Value& value, Course& course);

/// Reads the circuit on the Course's shelf, and its theme. The catalogue must be there already.
void readCircuit(Course& course);

CarFile readCar(const Source& source);

PoliceCar readPoliceCar(const Source& source);
Font readFont(const std::filesystem::path& stem);

} // namespace scanline
