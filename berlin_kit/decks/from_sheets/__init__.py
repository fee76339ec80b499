"""CSV files and workbooks in; located nodes out."""
