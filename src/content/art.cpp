#include "scanline/content/art.hpp"

#include "readers.hpp"
#include "scanline/content/png.hpp"
#include "scanline/view/sound_cues.hpp"

namespace scanline {
namespace {

Canvas loadPicture(const std::string& name) {
    return readPng(dataFolder() / "sprites" / (name + ".png"));
}

SpritePtr loadSprite(const std::string& name, Border border = Border::Clear) {
    return std::make_shared<const Sprite>(loadPicture(name), border);
}

OggStream openSound(std::string_view name) {
    const std::filesystem::path path = dataFolder() / "sounds" / (std::string(name) + ".ogg");
    const std::string bytes = readFile(path, 16 * mebibyte);
    try {
        return OggStream(bytes);
    } catch (const std::runtime_error& error) {
        throw ContentError(path, error.what());
    }
}

} // namespace

Looks loadLooks(const Course& course) {
    Shelf files = course.files;
    std::map<std::string, SpritePtr> loaded;
    const auto loadOnce = [&loaded](const std::string& name, Border border) {
        SpritePtr& sprite = loaded[name];
        return sprite ? sprite : sprite = loadSprite(name, border);
    };
    CarFile car = readCar(files.take(carOnShelf));
    Looks looks{
        .theme = readTheme(files.take("themes/" + course.circuit.theme), course.catalogue, loadOnce)
                     .theme,
        .catalogue = course.catalogue,
        .objects = std::vector<SpritePtr>(course.catalogue.size()),
        .car = std::move(car.model),
        .liveries = std::move(car.liveries),
        .effects = {{loadSprite("smoke-1"), loadSprite("smoke-2")},
                    {loadSprite("fire-1"), loadSprite("fire-2")},
                    loadSprite("flame"),
                    loadSprite("glow")},
        .font = readFont(dataFolder() / "type" / "racing"),
        .screenArt = {}};
    course.road->visitObjects(-1, course.road->length(), [&](const PlacedObject& object, double) {
        if (!looks.objects[object.type]) {
            looks.objects[object.type] =
                loadOnce(course.catalogue[object.type].name, Border::Clear);
        }
    });
    for (const char* name : {"logo", "cup-bronze", "cup-silver", "cup-gold"}) {
        looks.screenArt[name] = loadSprite(name);
    }
    return looks;
}

Canvas loadIcon() {
    return loadPicture("icon");
}

std::unique_ptr<Mixer> loadMixer() {
    std::vector<Clip> clips;
    clips.reserve(soundNames.size());
    for (const std::string_view name : soundNames) {
        clips.push_back(openSound(name).readAll());
    }
    std::vector<OggStream> tunes;
    tunes.reserve(tuneNames.size());
    for (const std::string_view name : tuneNames) {
        tunes.push_back(openSound(name));
    }
    return std::make_unique<Mixer>(std::move(clips), std::move(tunes));
}

} // namespace scanline
