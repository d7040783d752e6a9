#include "scanline/content/art.hpp"

#include "readers.hpp"
#include "scanline/content/png.hpp"
#include "scanline/view/sound_cues.hpp"
#include <atomic>
#include <future>
#include <thread>

namespace scanline {
namespace {

SpritePtr makeSprite(const Course& course, const std::string& picture, Border border) {
    const auto own = course.pictures.find(picture);
    return std::make_shared<const Sprite>(own != course.pictures.end()
                                              ? Sprite(*own->second, border)
                                              : readSprite(pictureFile(picture), border));
}

OggStream openSound(std::string_view name) {
    const std::filesystem::path path = dataFolder() / "sounds" / (std::string(name) + ".ogg");

    try {
        return OggStream(path);
    } catch (const std::runtime_error& error) {
        throw ContentError(path, error.what());
    }
}

} // namespace

std::shared_ptr<const ScreenArt> ArtStore::screenArt() {
    if (!screenArt_) {
        ScreenArt art{readFont(dataFolder() / "type" / "racing"), {}};
        for (const char* name :
             {"logo", "cup-bronze", "cup-silver", "cup-gold", "cup-champion", "cup-gems"}) {
            art.pictures[name] = lazily([name] { return readSprite(pictureFile(name)); });
        }
        screenArt_ = std::make_shared<const ScreenArt>(std::move(art));
    }
    return screenArt_;
}

void ArtStore::fill(const Course& course, const Orders& orders, const MakeRoom& makeRoom) {
    struct Task {
        const Orders::value_type* order;
        SpritePtr sprite;
    };
    std::vector<Task> tasks;
    tasks.reserve(orders.size());
    for (const auto& order : orders) {
        tasks.push_back({&order, sprites_[order.first].lock()});
    }
    makeRoom();
    // Decoding is most of the wait for a circuit, so every core takes a share.
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < tasks.size(); index = next++) {
            Task& task = tasks[index];
            task.sprite =
                task.sprite ? task.sprite
                            : makeSprite(course, task.order->first.first, task.order->first.second);
        }
    };
    std::vector<std::future<void>> helpers(std::clamp(std::thread::hardware_concurrency(), 1U, 8U));
    std::ranges::generate(helpers, [&work] { return std::async(std::launch::async, work); });
    std::ranges::for_each(helpers, &std::future<void>::get);
    for (const auto& [order, sprite] : tasks) {
        // An author's file may have changed by the next time.
        if (!course.pictures.contains(order->first.first)) {
            sprites_[order->first] = sprite;
        }
        for (SpritePtr* slot : order->second) {
            *slot = sprite;
        }
    }
}

SpritePtr ArtStore::spriteOf(const Course& course, const std::string& picture) {
    SpritePtr sprite;
    fill(course, {{{picture, Border::Clear}, {&sprite}}}, [] {});
    return sprite;
}

Looks ArtStore::looksOf(const Course& course, const MakeRoom& makeRoom) {
    Looks looks{.theme = course.theme,
                .catalogue = course.catalogue,
                .objects = std::vector<SpritePtr>(course.catalogue.size()),
                .car = course.car.model,
                .liveries = course.car.liveries,
                .police = course.police,
                .effects = {},
                .screen = {}};
    auto screen = std::async(std::launch::async, [this] { return screenArt(); });
    Orders orders;
    const auto order = [&orders](SpritePtr& slot, const std::string& picture,
                                 Border border = Border::Clear) {
        orders[{picture, border}].insert(&slot);
    };
    for (std::size_t index = 0; index < looks.effects.smoke.size(); ++index) {
        order(looks.effects.smoke.at(index), "smoke-" + std::to_string(index + 1));
        order(looks.effects.fire.at(index), "fire-" + std::to_string(index + 1));
    }
    order(looks.effects.flame, "flame");
    order(looks.effects.glow, "glow");
    for (const std::string_view picture : course.rules->needs().pictures) {
        order(looks.markers[std::string(picture)], std::string(picture));
    }
    if (std::ranges::any_of(course.circuit.segments, &Segment::roofed)) {
        order(looks.theme.portalHill.sprite, looks.theme.portalHill.name);
    }
    for (BackdropLayer& layer : looks.theme.backdrop) {
        order(layer.picture.sprite, layer.picture.name, Border::Extended);
    }
    for (Cloud& cloud : looks.theme.clouds) {
        order(cloud.picture.sprite, cloud.picture.name);
    }
    std::vector<bool> placed(course.catalogue.size());
    course.road->visitObjects(
        -1, course.road->length() + 1, [&](const PlacedObject& object, double) {
            if (!placed[object.type]) {
                placed[object.type] = true;
                order(looks.objects[object.type], course.catalogue[object.type].picture);
            }
        });
    fill(course, orders, makeRoom);
    looks.screen = screen.get();
    return looks;
}

Canvas loadIcon() {
    return readPng(pictureFile("icon"));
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
    std::vector<std::string> files(soundNames.begin(), soundNames.end());
    for (const std::string_view name : ambienceNames) {
        files.push_back("ambience-" + std::string(name));
    }
    for (const std::string& name : listNamedSounds()) {
        files.push_back("named/" + name);
    }
    const auto fetch = [files](std::size_t clip) {
        return openSound(files.at(clip)).readAll();
    };
    // Every race has the first ones, and few of the rest.
    std::vector<Clip> clips(files.size());
    for (std::size_t clip = 0; clip < soundNames.size(); ++clip) {
        clips[clip] = fetch(clip);
    }
    std::vector<OggStream> tunes;
    tunes.reserve(tuneNames.size());
    for (const std::string_view name : tuneNames) {
        tunes.push_back(openSound(name));
    }
    return std::make_unique<Mixer>(std::move(clips), std::move(tunes), fetch);
}

} // namespace scanline
