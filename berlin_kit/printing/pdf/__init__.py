"""HTML in; PDFs and pixels out, through WeasyPrint or an installed browser."""
