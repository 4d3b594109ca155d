# Shapes the tool without touching the API's document. Run `npm run api` after a change.
overlay: 1.0.0
info:
  title: The commands of __NAME__
  version: 1.0.0
actions:
  # - target: $.paths['/search'].post
  #   update:
  #     x-cli-name: search
  #     x-cli-effect: read
  #     x-cli-columns: [id, title]
