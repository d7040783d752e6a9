// The readers of the files that every kind of race shares.
#pragma once

#include "json_reader.hpp"
#include "scanline/sim/car_spec.hpp"
#include "scanline/track/dressing.hpp"
#include "scanline/view/looks.hpp"

namespace scanline {

/// Gives the sprite of a name. Where nothing will be drawn it may give null.
using SpriteLoader = std::function<SpritePtr(const std::string& name, Border border)>;

/// The name of a shipped picture. It cannot lead out of the sprites' folder.
std::string readSpriteName(const Value& value);

Catalogue readCatalogue(Shelf& shelf);

/// Looks objects up by name.
class ObjectNames {
public:
    explicit ObjectNames(const Catalogue& catalogue);

    ObjectId operator()(const Value& value) const {
        return static_cast<ObjectId>(value.choice("object", names_));
    }

private:
    std::vector<std::string_view> names_;
};

Circuit readCircuit(const Source& source, const Catalogue& catalogue,
                    std::span<const std::string> themes);

struct ThemeFile {
    Theme theme;
    Dressing dressing;
};

ThemeFile readTheme(const Source& source, const Catalogue& catalogue,
                    const SpriteLoader& loadSprite);

struct CarFile {
    CarSpec spec;
    CarModel model;
    Liveries liveries;
};

CarFile readCar(const Source& source);

Font readFont(const std::filesystem::path& stem);

} // namespace scanline
