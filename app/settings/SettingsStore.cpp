#include "app/settings/SettingsStore.h"

#include <algorithm>
#include <cmath>

namespace windfall::app {
namespace {

constexpr int settingsFormat = 1;

using List = std::vector<NamedSettings>;

QString tidy(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).simplified();
}

List::iterator findNamed(List& list, const QString& name) {
    return std::ranges::find_if(list, [wanted = tidy(name)](const NamedSettings& settings) {
        return settings.name.compare(wanted, Qt::CaseInsensitive) == 0;
    });
}

Json toJson(const std::map<QString, List>& scenes) {
    Json entries = Json::array();
    for (const auto& [sceneId, list] : scenes) {
        for (const NamedSettings& settings : list) {
            Json values = Json::object();
            for (const auto& [name, value] : settings.values) {
                values[name.toStdString()] = value;
            }
            entries.push_back(
                {{"scene", sceneId.toStdString()}, {"name", settings.name.toStdString()}, {"set", values}});
        }
    }
    return {{"format", settingsFormat}, {"settings", entries}};
}

} // namespace

QString SettingsStore::standardPath() {
    return StoredFile::inUserData("settings.json");
}

SettingsStore::SettingsStore(QString path) : m_file(std::move(path), settingsFormat) {
    m_file.load(reader());
}

std::vector<NamedSettings> SettingsStore::saved(const QString& sceneId) const {
    const auto found = m_scenes.find(sceneId);
    return found == m_scenes.end() ? List() : found->second;
}

QString SettingsStore::save(const QString& sceneId, const NamedSettings& settings) {
    if (std::ranges::any_of(settings.values,
                            [](const auto& entry) { return !std::isfinite(entry.second); })) {
        return tr("A slider has no value yet.");
    }
    return change(sceneId, [&](List& list) {
        if (list.size() >= mostForAScene) {
            return tr("A scene can have %1 saved settings. Delete some first.").arg(mostForAScene);
        }
        QString refusal = refusalOfName(tidy(settings.name), findNamed(list, settings.name) != list.end());
        if (refusal.isEmpty()) {
            list.push_back({tidy(settings.name), settings.values});
        }
        return refusal;
    });
}

QString SettingsStore::rename(const QString& sceneId, const QString& name, const QString& newName) {
    return change(sceneId, [&](List& list) {
        const auto found = findNamed(list, name);
        if (found == list.end()) {
            return tr("There are no settings named “%1”.").arg(name);
        }
        const auto namesake = findNamed(list, newName);
        QString refusal = refusalOfName(tidy(newName), namesake != list.end() && namesake != found);
        if (refusal.isEmpty()) {
            found->name = tidy(newName);
        }
        return refusal;
    });
}

void SettingsStore::remove(const QString& sceneId, const QString& name) {
    change(sceneId, [&](List& list) {
        if (const auto found = findNamed(list, name); found != list.end()) {
            list.erase(found);
        }
        return QString();
    });
}

QString SettingsStore::refusalOfName(const QString& name, bool taken) {
    if (name.isEmpty()) {
        return tr("Type a name.");
    }
    if (name.size() > longestName) {
        return tr("A name can have up to %1 characters.").arg(longestName);
    }
    return taken ? tr("The name “%1” is taken.").arg(name) : QString();
}

QString SettingsStore::change(const QString& sceneId, const std::function<QString(List&)>& edit) {
    QString refusal;
    m_file.update(reader(), [&] {
        refusal = edit(m_scenes[sceneId]);
        return toJson(m_scenes);
    });
    return refusal;
}

StoredFile::Reader SettingsStore::reader() {
    return [this](const JsonNode& root) {
        root.formatVersion(settingsFormat);
        std::map<QString, List> scenes;
        for (const JsonNode& entry : root.at("settings").items()) {
            NamedSettings settings{tidy(entry.at("name").text()), {}};
            if (settings.name.isEmpty()) {
                settings.name = tr("Unnamed");
            }
            readSettings(entry, settings.values);
            scenes[entry.at("scene").text()].push_back(std::move(settings));
        }
        m_scenes = std::move(scenes);
    };
}

} // namespace windfall::app
