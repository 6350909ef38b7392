from .sizes import doubled
