#pragma once

#include "app/files/JsonNode.h"

#include <functional>

namespace windfall::app {

/// A versioned JSON file in which the program keeps a user's data. It is replaced atomically, two running
/// copies do not lose each other's changes, and what cannot be read is never overwritten. Nothing throws.
class StoredFile {
    Q_DECLARE_TR_FUNCTIONS(StoredFile)

public:
    /// Takes in the file's contents, or throws InputError and changes nothing.
    using Reader = std::function<void(const JsonNode&)>;

    /// A path in the user's application data.
    static QString inUserData(const QString& relativePath);
    StoredFile(QString path, int format) : m_path(std::move(path)), m_format(format) {}

    /// Reads the file, if there is one. A damaged one is set aside.
    void load(const Reader& read);
    /// Reads what another copy may have written, then saves what `edit` returns.
    void update(const Reader& read, const std::function<Json()>& edit);

    /// Something to tell the user in place, or empty.
    [[nodiscard]] const QString& notice() const { return m_notice; }

private:
    void setAside();
    void save(const Json& document);

    QString m_path;
    int m_format;
    QString m_notice;
    bool m_mayWrite = true; ///< false when the file holds something that must not be lost
    bool m_unsaved = false; ///< memory is ahead of the file
};

} // namespace windfall::app
