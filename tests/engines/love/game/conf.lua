function love.conf(settings)
  settings.window.width, settings.window.height = 512, 512
  settings.window.vsync = 0
  settings.gammacorrect = os.getenv("GAMMA_CORRECT") ~= nil
  for _, module in ipairs({ "audio", "sound", "joystick", "physics", "video" }) do
    settings.modules[module] = false
  end
end
