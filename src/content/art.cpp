#include "scanline/content/art.hpp"

#include "readers.hpp"
#include "scanline/content/png.hpp"
#include "scanline/view/sound_cues.hpp"

namespace scanline {
namespace {

Canvas loadPicture(const std::string& name) {
    return readPng(dataFolder() / "sprites" / (name + ".png"));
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

SpritePtr ArtStore::shipped(const std::string& name, Border border) {
    std::weak_ptr<const Sprite>& kept = sprites_[{name, border}];
    SpritePtr sprite = kept.lock();
    if (!sprite) {
        kept = sprite = std::make_shared<const Sprite>(loadPicture(name), border);
    }
    return sprite;
}

SpritePtr ArtStore::spriteOf(const Course& course, const std::string& picture, Border border) {
    const auto own = course.pictures.find(picture);
    return own != course.pictures.end() ? std::make_shared<const Sprite>(*own->second, border)
                                        : shipped(picture, border);
}

const std::shared_ptr<const ScreenArt>& ArtStore::screenArt() {
    if (!screenArt_) {
        ScreenArt art{readFont(dataFolder() / "type" / "racing"), {}};
        for (const char* name : {"logo", "cup-bronze", "cup-silver", "cup-gold", "cup-champion"}) {
            art.pictures[name] = shipped(name);
        }
        screenArt_ = std::make_shared<const ScreenArt>(std::move(art));
    }
    return screenArt_;
}

Looks ArtStore::looksOf(const Course& course) {
    std::map<std::pair<std::string, Border>, SpritePtr> used;
    const auto use = [&](const std::string& picture, Border border = Border::Clear) {
        SpritePtr& sprite = used[{picture, border}];
        return sprite ? sprite : sprite = spriteOf(course, picture, border);
    };
    Looks looks{.theme = course.theme,
                .catalogue = course.catalogue,
                .objects = std::vector<SpritePtr>(course.catalogue.size()),
                .car = course.car.model,
                .liveries = course.car.liveries,
                .effects = {{use("smoke-1"), use("smoke-2")},
                            {use("fire-1"), use("fire-2")},
                            use("flame"),
                            use("glow")},
                .screen = screenArt()};
    for (const std::string_view picture : course.rules->needs().pictures) {
        looks.markers.emplace(picture, use(std::string(picture)));
    }
    looks.theme.portalHill.sprite = use(looks.theme.portalHill.name);
    for (BackdropLayer& layer : looks.theme.backdrop) {
        layer.picture.sprite = use(layer.picture.name, Border::Extended);
    }
    for (Cloud& cloud : looks.theme.clouds) {
        cloud.picture.sprite = use(cloud.picture.name);
    }
    course.road->visitObjects(-1, course.road->length(), [&](const PlacedObject& object, double) {
        if (!looks.objects[object.type]) {
            looks.objects[object.type] = use(course.catalogue[object.type].picture);
        }
    });
    return looks;
}

Canvas loadIcon() {
    return loadPicture("icon");
}

std::vector<std::string> listNamedSounds() {
    std::vector<std::string> names;
    for (const auto& entry :
         std::filesystem::directory_iterator(dataFolder() / "sounds" / "named")) {
        names.push_back(entry.path().stem().string());
    }
    std::ranges::sort(names);
    return names;
}

std::unique_ptr<Mixer> loadMixer() {
    std::vector<Clip> clips;
    clips.reserve(soundNames.size() + ambienceNames.size());
    for (const std::string_view name : soundNames) {
        clips.push_back(openSound(name).readAll());
    }
    for (const std::string_view name : ambienceNames) {
        clips.push_back(openSound("ambience-" + std::string(name)).readAll());
    }
    for (const std::string& name : listNamedSounds()) {
        clips.push_back(openSound("named/" + name).readAll());
    }
    std::vector<OggStream> tunes;
    tunes.reserve(tuneNames.size());
    for (const std::string_view name : tuneNames) {
        tunes.push_back(openSound(name));
    }
    return std::make_unique<Mixer>(std::move(clips), std::move(tunes));
}

} // namespace scanline
