#pragma once

#include "app/lessons/ProgressStore.h"

#include <memory>

namespace windfall::app {

/// A name on one line, and without the marks that would turn the text around it back to front.
QString tidyName(QString typed);
/// The same for names that differ only in case, width or invisible characters.
QString likeness(const QString& name);

/// The pupils who share this computer. Each has a file beside the guest's, which holds the name: a name is
/// never part of a path. Nothing here throws.
class Profiles {
    Q_DECLARE_TR_FUNCTIONS(Profiles)

public:
    static constexpr int longestName = 40; ///< characters

    /// Starts as the only named pupil, or as the guest when there is none or there are several.
    explicit Profiles(const QString& guestFile = ProgressStore::standardPath());

    /// In alphabetical order.
    [[nodiscard]] QStringList names() const;
    /// Empty for the guest.
    [[nodiscard]] QString currentName() const { return m_current->name; }
    /// Valid until its pupil is removed.
    [[nodiscard]] ProgressStore& current() { return open(*m_current); }
    [[nodiscard]] ProgressStore& guest() { return open(*m_entries.front()); }
    /// Something to tell the user in place, or empty.
    [[nodiscard]] QString notice();

    /// False once the current pupil has said, since the launch, that the guest's work is not theirs.
    [[nodiscard]] bool offersGuestsWork() const { return !m_current->declined; }
    void declineGuestsWork() { m_current->declined = true; }

    /// An empty or unknown name is the guest.
    void switchTo(const QString& name);

    // Each of these returns why it could not be done, or nothing.

    /// Switches to the new pupil.
    [[nodiscard]] QString add(const QString& typed);
    [[nodiscard]] QString renameCurrent(const QString& typed);
    /// Deletes the name and its progress, and switches to the guest. Of the guest, it deletes the progress.
    [[nodiscard]] QString removeCurrent();

private:
    struct Entry {
        QString path;
        QString name{};
        std::unique_ptr<ProgressStore> store{}; ///< once it has been needed
        bool declined = false;
    };

    void list(const QString& path);
    static ProgressStore& open(Entry& entry);
    [[nodiscard]] Entry* find(const QString& name) const;
    [[nodiscard]] QString objectionTo(const QString& name, const Entry* owner) const;

    QString m_folder;
    std::vector<std::unique_ptr<Entry>> m_entries; ///< the guest first
    Entry* m_current;
    QStringList m_problems; ///< with files that could not be listed
};

} // namespace windfall::app
