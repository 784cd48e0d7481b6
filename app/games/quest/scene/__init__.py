"""The view, arranged for the templates. It is made from the view alone, so it cannot give a secret away."""
