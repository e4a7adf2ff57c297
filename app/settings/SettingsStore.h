#pragma once

#include "app/settings/NamedSettings.h"
#include "app/settings/StoredFile.h"

namespace windfall::app {

/// The settings that the user has named, for each scene, saved atomically at every change. Nothing throws.
/// Names match whatever their case and spacing. `sceneId` is any stable text, such as a playground's id.
class SettingsStore {
    Q_DECLARE_TR_FUNCTIONS(SettingsStore)

public:
    static constexpr qsizetype longestName = 60;
    static constexpr std::size_t mostForAScene = 200;

    /// settings.json in the user's application data.
    static QString standardPath();
    explicit SettingsStore(QString path = standardPath());

    /// In the order in which they were first saved.
    [[nodiscard]] std::vector<NamedSettings> saved(const QString& sceneId) const;
    /// About the file: something to tell the user in place, or empty. Look again after each change.
    [[nodiscard]] const QString& notice() const { return m_file.notice(); }

    // Each of these two returns why it refused, in words for the user, or "" if it did not.
    // Neither overwrites: a name that is taken is refused.
    [[nodiscard]] QString save(const QString& sceneId, const NamedSettings& settings);
    [[nodiscard]] QString rename(const QString& sceneId, const QString& name, const QString& newName);
    /// To undo it, save them again.
    void remove(const QString& sceneId, const QString& name);

private:
    using List = std::vector<NamedSettings>;

    QString change(const QString& sceneId, const std::function<QString(List&)>& edit);
    [[nodiscard]] StoredFile::Reader reader();
    static QString refusalOfName(const QString& name, bool taken);

    StoredFile m_file;
    std::map<QString, List> m_scenes;
};

} // namespace windfall::app
