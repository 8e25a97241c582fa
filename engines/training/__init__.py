"""Training, export and evaluation. Running the product never imports torch."""
