#pragma once

#include <QImage>
#include <QStringList>
#include <QTemporaryDir>

namespace windfall::tests {

/// A PDF as Poppler reads it. It throws if Poppler cannot.
class Pdf {
public:
    explicit Pdf(const QByteArray& bytes);

    /// The text of each page, through squeezed().
    [[nodiscard]] const QStringList& pages() const { return m_pages; }
    /// The first page that has these words, counting from 0; or -1.
    [[nodiscard]] qsizetype pageOf(const QString& words) const;
    [[nodiscard]] bool has(const QString& words) const { return pageOf(words) >= 0; }
    /// What pdfinfo says.
    [[nodiscard]] QString info() const;
    [[nodiscard]] qsizetype pictures() const;
    /// In greys, as a photocopier sees it.
    [[nodiscard]] QImage copyOf(int page) const;

private:
    QTemporaryDir m_folder;
    QString m_path;
    QStringList m_pages;
};

/// Without spaces, so that it does not matter where the lines break, and without ligatures.
QString squeezed(const QString& text);

} // namespace windfall::tests
