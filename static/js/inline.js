// Stands in the page itself, because it must work when no other file arrives, and in browsers too old for those.
// So it keeps to old syntax. netlify.toml holds its hash.
function chosenLanguage(known) {
  try {
    var chosen = localStorage.getItem("tussle:lang");
    return known[chosen] && chosen;
  } catch (blocked) {}
}

function fail(name) {
  var all = JSON.parse(document.querySelector("[name=tussle-failures]").content);
  var language = (/[#&]lang=([a-z]+)/.exec(location.hash) || [])[1] || chosenLanguage(all) || navigator.language.split("-")[0];
  var message = (all[language] || all.en)[name];
  document.documentElement.dataset.state = "failed";
  function show() {
    document.getElementById("failure-text").textContent = message;
  }
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
  else show();
}

addEventListener("error", function (event) {
  if (event.target.dataset && "vital" in event.target.dataset) fail("siteIsOut");
  else if (event.error instanceof SyntaxError && /\/boot-/.test(event.filename)) fail("tooOld");
}, true);

// An error may have been cached for as long as the file would be, and a reload alone would not ask again.
addEventListener("click", function (event) {
  if (event.target.id !== "retry") return;
  var files = document.querySelectorAll("[data-vital], [rel=modulepreload], script[crossorigin]");
  var fetched = [].map.call(files, function (file) {
    return fetch(file.src || file.href, { cache: "reload" }).then(function (response) { return response.blob(); }).catch(Boolean);
  });
  var patience = new Promise(function (resolve) { setTimeout(resolve, 3000); });
  Promise.race([Promise.all(fetched), patience]).then(function () { location.reload(); });
});
